// Generated from specs/ by `pnpm codegen`. Do not edit.
export interface paths {
    "/public_transport/2.0": {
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
                        source: {
                            point: {
                                lat: number;
                                lon: number;
                            };
                        };
                        target: {
                            point: {
                                lat: number;
                                lon: number;
                            };
                        };
                        intermediate_points?: {
                            point: {
                                lat: number;
                                lon: number;
                            };
                        }[];
                        transport: ("pedestrian" | "metro" | "light_metro" | "suburban_train" | "aeroexpress" | "tram" | "bus" | "trolleybus" | "shuttle_bus" | "monorail" | "funicular_railway" | "river_transport" | "cable_car" | "light_rail" | "premetro" | "mcc" | "mcd")[];
                        /** @description Departure in Unix seconds. */
                        start_time?: number;
                        enable_schedule?: boolean;
                        /** @description Keeps the fastest. */
                        max_result_count?: number;
                        /** @enum {string} */
                        locale?: "ru" | "en";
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
                            /** @description Metres. */
                            total_distance: number;
                            /** @description Seconds, waits included. */
                            total_duration: number;
                            /** @description The whole way is on foot. */
                            pedestrian?: boolean;
                            /** @description One for each ride. */
                            waypoints?: {
                                subtype?: string;
                                routes_names?: string[];
                            }[];
                            movements: {
                                /** @description walkway, passage (a ride) or crossing (a change of platform). */
                                type: string;
                                distance?: number;
                                moving_duration: number;
                                waiting_duration?: number;
                                /** @description Where the leg begins. */
                                waypoint?: {
                                    /** @description start, finish, pedestrian or a kind of transport. */
                                    subtype?: string;
                                    name?: string;
                                };
                                routes?: {
                                    subtype?: string;
                                    color?: string;
                                    names?: string[];
                                }[];
                                /** @description The stops between boarding and alighting. */
                                platforms?: {
                                    names?: string[];
                                };
                                metro?: {
                                    line_name?: string;
                                    color?: string;
                                    ui_direction_suggest?: string;
                                    exit_comment?: string;
                                };
                                alternatives?: {
                                    geometry?: {
                                        /** @description A WKT line. */
                                        selection: string;
                                    }[];
                                }[];
                            }[];
                        }[];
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
