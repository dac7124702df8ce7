// Generated from specs/ by `pnpm codegen`. Do not edit.
export interface paths {
    "/isochrone/2.0.0": {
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
                        start: {
                            lat: number;
                            lon: number;
                        };
                        /** @description Seconds. */
                        durations: number[];
                        /** @enum {string} */
                        transport?: "driving" | "walking" | "bicycle" | "public_transport";
                        /** @description Travel towards the point. Not for public_transport. */
                        reverse?: boolean;
                        start_time?: string;
                        detailing?: number;
                        /** @description Gives each zone a status. */
                        detailed_response?: boolean;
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
                            /** @description OK, partial_success or build_error. */
                            status?: string;
                            /** @description Not in the order asked. */
                            isochrones?: {
                                duration: number;
                                /** @description A WKT multipolygon. It may have islands and holes. */
                                geometry?: string;
                                status?: string;
                                attract_points?: {
                                    lat: number;
                                    lon: number;
                                }[];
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
