// Generated from specs/ by `pnpm codegen`. Do not edit.
export interface paths {
    "/3.0/items": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: {
            parameters: {
                query?: {
                    /** @description What to find. It may name the place too. */
                    q?: string;
                    /** @description Language and country of the search and of the reply. The default follows the region. */
                    locale?: "ru_RU" | "en_RU" | "ar_RU" | "cs_RU" | "es_RU" | "it_RU" | "uk_RU" | "az_AZ" | "ru_AZ" | "hy_AM" | "ru_AM" | "ar_BH" | "en_BH" | "ru_BY" | "ka_GE" | "ru_GE" | "en_EG" | "ar_EG" | "it_IT" | "en_IQ" | "ar_IQ" | "kk_KZ" | "ru_KZ" | "en_QA" | "ar_QA" | "en_CY" | "es_CL" | "ky_KG" | "ru_KG" | "en_CN" | "zh_CN" | "ru_CN" | "en_KW" | "ar_KW" | "en_MA" | "ar_MA" | "en_AE" | "ar_AE" | "en_OM" | "ar_OM" | "en_SA" | "ar_SA" | "ru_UZ" | "uz_UZ" | "cs_CZ" | "ru_UA" | "uk_UA" | "tg_TJ" | "ru_TJ";
                    /** @description Extra fields, such as items.point. A paid field that the key lacks is left out of the reply. */
                    fields?: string[];
                    /** @description Kinds of object to return. */
                    type?: ("branch" | "station" | "station.metro" | "route" | "building" | "street" | "road" | "crossroad" | "attraction" | "parking" | "gate" | "station_entrance" | "station_platform" | "kilometer_road_sign" | "coordinates" | "adm_div" | "adm_div.country" | "adm_div.region" | "adm_div.district_area" | "adm_div.city" | "adm_div.settlement" | "adm_div.division" | "adm_div.district" | "adm_div.living_area" | "adm_div.place")[];
                    /** @description Position of the user as lon,lat. It ranks and does not bound. */
                    location?: string;
                    /** @description Centre of a circle as lon,lat. */
                    point?: string;
                    /** @description Longitude of the centre. Goes with lat. */
                    lon?: number;
                    /** @description Latitude of the centre. Goes with lon. */
                    lat?: number;
                    /** @description Metres from the centre. At most 2000 without q. */
                    radius?: number;
                    /** @description A WKT polygon of one closed ring that bounds the search. About 6 km² at most without q. Excludes point. */
                    polygon?: string;
                    /** @description Cities that bound the search. */
                    city_id?: string[];
                    /** @description Districts that bound the search. Only businesses come back. */
                    district_id?: string[];
                    /** @description Parks and similar areas that bound the search. */
                    place_id?: string[];
                    /** @description Buildings that bound the search. Goes with search_type=indoor, and needs no q. */
                    building_id?: string[];
                    /** @description The manner of the search. indoor looks inside the buildings of building_id. */
                    search_type?: "discovery" | "one_branch" | "indoor";
                    /** @description Order of the results. */
                    sort?: "relevance" | "distance" | "rating" | "name";
                    /** @description Only what is open then, such as `now` or `thu,09:00`. */
                    work_time?: string;
                    /** @description Only the branches of this organisation, whose id differs by region. */
                    org_id?: string;
                    /** @description Only the branches of this brand. */
                    brand_id?: string;
                    /** @description By the tag that result.filters gives, true for a flag or min,max for a range. All must hold. */
                    attr?: {
                        [key: string]: string;
                    };
                    /** @description Turns off matching by prefix. */
                    search_is_query_text_complete?: boolean;
                    /** @description Page number. A demo key stops at 5. */
                    page?: number;
                    /** @description Results on a page. A demo key stops at 10. */
                    page_size?: number;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Success */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            meta: {
                                /** @description The real status of the reply. */
                                code: number;
                                error?: {
                                    type?: string;
                                    message?: string;
                                };
                            };
                            result: {
                                /** @description All matches, not only this page. */
                                total: number;
                                /** @description With fields=filters. The tags vary by region and query. */
                                filters?: {
                                    attributes?: {
                                        tag?: string;
                                        /** @description Only flag and range go into attr. */
                                        type?: string;
                                        label?: string;
                                    }[];
                                };
                                items: {
                                    /** @description Digits, often past 2^53, sometimes followed by _ and a hash. */
                                    id?: string;
                                    type: string;
                                    subtype?: string;
                                    name?: string;
                                    full_name?: string;
                                    /** @description Street and house, without the city. */
                                    address_name?: string;
                                    address_comment?: string;
                                    full_address_name?: string;
                                    building_name?: string;
                                    purpose_name?: string;
                                    point?: {
                                        lat: number;
                                        lon: number;
                                    };
                                    address?: {
                                        postcode?: string;
                                        /** @description The building that the object is in. */
                                        building_id?: string;
                                    };
                                    geometry?: {
                                        /** @description The outline as WKT, or a point where the object has none. */
                                        hover?: string;
                                    };
                                    /** @description The enclosing areas, widest first. */
                                    adm_div?: {
                                        id?: string;
                                        name?: string;
                                        type?: string;
                                    }[];
                                    rubrics?: {
                                        name?: string;
                                        kind?: string;
                                    }[];
                                    reviews?: {
                                        /** @description From 0 to 5. */
                                        general_rating?: number | string;
                                        /** @description Reviews with a text. */
                                        general_review_count?: number | string;
                                        /** @description Ratings, with a text or without. */
                                        general_review_count_with_stars?: number | string;
                                    };
                                    flags?: {
                                        /** @description Present while the place is closed for now. */
                                        temporary_closed?: string;
                                    };
                                    /** @description Minutes east of UTC. */
                                    timezone_offset?: number;
                                    schedule?: {
                                        Mon?: {
                                            working_hours?: {
                                                from?: string;
                                                /** @description At or before from when the interval ends on the next day. */
                                                to?: string;
                                            }[];
                                        };
                                        Tue?: {
                                            working_hours?: {
                                                from?: string;
                                                /** @description At or before from when the interval ends on the next day. */
                                                to?: string;
                                            }[];
                                        };
                                        Wed?: {
                                            working_hours?: {
                                                from?: string;
                                                /** @description At or before from when the interval ends on the next day. */
                                                to?: string;
                                            }[];
                                        };
                                        Thu?: {
                                            working_hours?: {
                                                from?: string;
                                                /** @description At or before from when the interval ends on the next day. */
                                                to?: string;
                                            }[];
                                        };
                                        Fri?: {
                                            working_hours?: {
                                                from?: string;
                                                /** @description At or before from when the interval ends on the next day. */
                                                to?: string;
                                            }[];
                                        };
                                        Sat?: {
                                            working_hours?: {
                                                from?: string;
                                                /** @description At or before from when the interval ends on the next day. */
                                                to?: string;
                                            }[];
                                        };
                                        Sun?: {
                                            working_hours?: {
                                                from?: string;
                                                /** @description At or before from when the interval ends on the next day. */
                                                to?: string;
                                            }[];
                                        };
                                        is_24x7?: boolean;
                                        comment?: string;
                                        date_from?: string;
                                        date_to?: string;
                                    };
                                    schedule_special?: {
                                        date?: string;
                                        working_hours?: {
                                            from?: string;
                                            /** @description At or before from when the interval ends on the next day. */
                                            to?: string;
                                        }[];
                                    }[];
                                    /** @description A paid field. */
                                    contact_groups?: {
                                        contacts?: {
                                            type?: string;
                                            value?: string;
                                            text?: string;
                                            url?: string;
                                        }[];
                                    }[];
                                    /** @description What a business offers, in a group for each of its kinds. */
                                    attribute_groups?: {
                                        attributes?: {
                                            name?: string;
                                        }[];
                                    }[];
                                    org?: {
                                        id?: string;
                                        name?: string;
                                        branch_count?: number;
                                    };
                                    brand?: {
                                        id?: string;
                                        name?: string;
                                        branch_count?: number;
                                    };
                                    /** @description Of a car park. */
                                    is_paid?: boolean;
                                    capacity?: {
                                        /** @description The places of a car park. */
                                        total?: string;
                                    };
                                    /** @description The lines that call at a station. The shape is known only from a client that reads it. */
                                    routes?: {
                                        name?: string;
                                        /** @description The kind of vehicle. */
                                        subtype?: string;
                                    }[];
                                    links?: {
                                        entrances?: {
                                            is_primary?: boolean;
                                            entity_name?: string;
                                            /** @description Its type is not documented. */
                                            entity_number?: string | number;
                                            geometry?: {
                                                points?: string[];
                                            };
                                        }[];
                                        database_entrances?: {
                                            is_primary?: boolean;
                                            entity_name?: string;
                                            /** @description Its type is not documented. */
                                            entity_number?: string | number;
                                            geometry?: {
                                                points?: string[];
                                            };
                                        }[];
                                        nearest_stations?: {
                                            id?: string;
                                            name?: string;
                                            distance?: number;
                                            /** @description The name of a metro station's line. */
                                            comment?: string;
                                            route_types?: string[];
                                        }[];
                                    };
                                }[];
                            };
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: never;
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export type operations = Record<string, never>;
