// Generated from specs/ by `pnpm codegen`. Do not edit.
export interface paths {
    "/get_dist_matrix": {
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
                query: {
                    /** @description The API version. */
                    version: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @description At most 2000 km apart. */
                        points: {
                            lat: number;
                            lon: number;
                        }[];
                        /** @description Indexes into points. */
                        sources: number[];
                        /** @description Indexes into points. */
                        targets: number[];
                        /** @enum {string} */
                        transport?: "driving" | "walking" | "bicycle" | "public_transport" | "taxi" | "scooter" | "motorcycle" | "truck";
                        /** @enum {string} */
                        type?: "jam" | "statistics" | "shortest";
                        start_time?: string;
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
                        truck_params?: {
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
                        };
                        public_transport_params?: {
                            enable_schedule?: boolean;
                            transport?: ("pedestrian" | "metro" | "light_metro" | "suburban_train" | "aeroexpress" | "tram" | "bus" | "trolleybus" | "shuttle_bus" | "monorail" | "funicular_railway" | "river_transport" | "cable_car" | "light_rail" | "premetro" | "mcc" | "mcd")[];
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
                            /** @description In no promised order. */
                            routes?: {
                                /** @description An index into points. */
                                source_id: number;
                                /** @description An index into points. */
                                target_id: number;
                                status: string;
                                /** @description Metres. */
                                distance?: number;
                                /** @description Seconds. */
                                duration?: number;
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
