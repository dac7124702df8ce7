// Generated from specs/ by `pnpm codegen`. Do not edit.
export interface paths {
    "/2.0": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: {
            parameters: {
                query: {
                    /** @description Size as WxH, 120 to 1280 by 90 to 1280, with an optional @2x. */
                    s: string;
                    /** @description Centre as lat,lon. Needed when there are no objects. */
                    c?: string;
                    /** @description Zoom. Needed when there are no objects. */
                    z?: number;
                    /** @description Markers, as lat,lon with ~n:number, or with ~k:kind, ~c:colour code and ~s:size. */
                    pt?: string[];
                    /** @description Lines, as lat,lon,lat,lon with ~w:width and ~c:hex colour. */
                    ls?: string[];
                    /** @description Polygons without holes, written as lines, with ~f:hex fill. */
                    pn?: string[];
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
                    content?: never;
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
