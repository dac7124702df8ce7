// Generated from specs/ by `pnpm codegen`. Do not edit.
export interface paths {
    "/routing/7.0.0/global": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @description At most 5 on foot. Several stop points are alternative entrances; a via point is pref. */
                        points: {
                            lat: number;
                            lon: number;
                            /** @enum {string} */
                            type?: "stop" | "walking" | "pref";
                        }[];
                        /** @enum {string} */
                        transport?: "driving" | "walking" | "bicycle" | "taxi" | "scooter" | "motorcycle" | "truck" | "emergency";
                        /** @enum {string} */
                        route_mode?: "fastest" | "shortest";
                        /** @enum {string} */
                        traffic_mode?: "jam" | "statistics";
                        /** @description Departure in Unix seconds, with statistics. */
                        utc?: number;
                        /** @enum {string} */
                        output?: "detailed" | "summary";
                        /** @enum {string} */
                        locale?: "ru" | "en" | "uk" | "es" | "it" | "cs" | "ar" | "az" | "uz" | "kk" | "hy" | "ka" | "tg" | "ky";
                        /** @description Extra routes. At most 2, but for driving, taxi and motorcycle. */
                        alternative?: number;
                        /** @description Kinds of road to avoid where possible. */
                        filters?: ("dirt_road" | "toll_road" | "ferry" | "highway" | "ban_car_road" | "ban_stairway")[];
                        /** @description Areas to keep out of. */
                        exclude?: {
                            /** @enum {string} */
                            type: "point" | "polyline" | "polygon";
                            points: {
                                lat: number;
                                lon: number;
                            }[];
                            /** @description Metres: a point's radius, or a polyline's width. */
                            extent?: number;
                            /**
                             * @description Where possible, or always.
                             * @enum {string}
                             */
                            severity: "soft" | "hard";
                        }[];
                        /** @description Price the tolls. Driving and taxi only. */
                        need_payment_info?: boolean;
                        params?: {
                            pedestrian?: {
                                use_instructions?: boolean;
                            };
                            truck?: {
                                /** @description Tonnes. */
                                mass?: number;
                                /** @description Tonnes. */
                                max_perm_mass?: number;
                                /** @description Tonnes. */
                                axle_load?: number;
                                /** @description Metres. */
                                height?: number;
                                /** @description Metres. */
                                width?: number;
                                /** @description Metres. */
                                length?: number;
                                dangerous_cargo?: boolean;
                                explosive_cargo?: boolean;
                                /** @description Ids of permits. */
                                pass_zone_pass_ids?: number[];
                            };
                        };
                    };
                };
            };
            responses: {
                /** @description Success */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            type?: string;
                            /** @description OK, or why there is no route. */
                            status: string;
                            message?: string;
                            /** @description Best first. */
                            result?: {
                                /** @description Metres. */
                                total_distance: number;
                                /** @description Seconds. */
                                total_duration: number;
                                /** @description The stretch between a given point and the road. */
                                begin_pedestrian_path?: {
                                    geometry?: {
                                        /** @description A WKT line, lon lat, sometimes with an untagged altitude. */
                                        selection: string;
                                    };
                                };
                                /** @description The stretch between a given point and the road. */
                                end_pedestrian_path?: {
                                    geometry?: {
                                        /** @description A WKT line, lon lat, sometimes with an untagged altitude. */
                                        selection: string;
                                    };
                                };
                                maneuvers?: {
                                    type?: string;
                                    comment?: string;
                                    /** @description The stretch after the manoeuvre. The last one has none. */
                                    outcoming_path?: {
                                        distance?: number;
                                        duration?: number;
                                        names?: string[];
                                        geometry?: {
                                            /** @description A WKT line, lon lat, sometimes with an untagged altitude. */
                                            selection: string;
                                        }[];
                                    };
                                }[];
                                waypoints?: {
                                    original_point?: {
                                        lat: number;
                                        lon: number;
                                    };
                                    projected_point?: {
                                        lat: number;
                                        lon: number;
                                    };
                                    transit?: boolean;
                                }[];
                                /** @description Kinds of road that the route uses. */
                                filter_road_types?: string[];
                                requested_filters?: string[];
                                result_filters?: string[];
                                total_payments?: {
                                    cost: number;
                                    currency?: string;
                                }[];
                                route_points?: {
                                    /** @description TollRoadBegin or TollRoadEnd. */
                                    type?: string;
                                    /** @description Metres from the start. */
                                    distance?: number;
                                }[];
                                features?: {
                                    /** @description full where the truck's limits were applied throughout. */
                                    truck?: string;
                                };
                                are_truck_pass_zones_ignored?: boolean;
                                /** @description The zones for permits that it enters. */
                                visited_pass_zone_ids?: number[];
                                are_locked_roads_ignored?: boolean;
                            }[];
                        };
                    };
                };
            };
        };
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
