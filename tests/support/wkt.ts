/** Whether a WKT polygon holds a point, by the even-odd rule, so that holes and several parts need no care. */
export function wktHolds(wkt: string, { lat, lon }: { lat: number; lon: number }): boolean {
  const rings = (wkt.match(/[^()]*\d[^()]*/g) ?? []).map((ring) =>
    ring.split(',').map((pair) => pair.trim().split(' ').map(Number)),
  );
  const edges = rings.flatMap((ring) => ring.slice(1).map((to, index) => [...(ring[index] ?? []), ...to]));
  const crossed = edges.filter(
    ([x0 = 0, y0 = 0, x1 = 0, y1 = 0]) =>
      y0 > lat !== y1 > lat && lon < x0 + ((lat - y0) / (y1 - y0)) * (x1 - x0),
  );
  return crossed.length % 2 === 1;
}
