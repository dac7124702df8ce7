/** Every warning that a result can carry, by topic, with what it means. Programs rely on the codes. */
export const WARNINGS = {
  Places: {
    house_variant: 'The house has the number asked for, but another block or letter.',
    unverified: 'Nothing confirms or contradicts that the place found is the one meant.',
    place_ambiguous: 'Several different places match equally well. Other tools would refuse the place.',
    place_inexact: 'The best match is not what was asked for. Other tools would refuse the place.',
    place_chosen: "The place was in doubt, and the client's user chose one of its candidates.",
    city_assumed: "The place names no town and exists in several, so the call's other places chose one.",
    other_town: "The place names no town, and was found only far from the call's other places.",
    temporarily_closed: '2GIS lists the place as closed for now, whatever its hours say.',
    center_only:
      'A street or an area was tested against zones or isochrones, or measured from, by its centre alone.',
    zones_left_out: 'The zones file has a shape that could not be made a zone, so `zones` may lack it.',
    places_unresolved: 'Some places of a list could not be resolved. Each has its error, and took no part.',
    ref_not_resolved: 'The object in a link could not be looked up, so the coordinates in it were used.',
    locale_not_applied: '`locale` names no country, so names and addresses are in the local language.',
    no_details: '2GIS gave no details of the place, or the place is a bare point.',
    contacts_unavailable:
      '2GIS sent no contacts. They are a paid extra, so the place may still have a phone.',
  },
  Coordinates: {
    coordinates_reading:
      'The coordinates can be read in more than one way. The message says which was taken.',
    coordinates_maybe_swapped:
      "The point was used as given, but with latitude and longitude swapped it is much closer to the call's other places.",
    zones_maybe_swapped:
      'A place is in no zone but its mirror is, so the zones file may have latitude first.',
    coordinates_unchecked: 'The geocoder could not be asked, so the point was not checked for a swap.',
    no_address_nearby: '2GIS has no address within 2,000 m of the point.',
    point_snapped:
      '2GIS moved a point more than 250 m to reach a road. The figures may leave that stretch out.',
  },
  Times: {
    time_in_past: 'The time asked for has already passed at the place.',
    too_late: 'The departure that would arrive in time has already passed.',
    departure_estimated: 'Every departure tried arrived late, so the one given is an estimate.',
    hours_unknown: '2GIS does not say whether the place is open. That does not mean closed.',
  },
  Searches: {
    nothing_found: 'The search worked, and nothing matched.',
    matches_closed: 'Places match, and were left out because they are closed at the time asked for.',
    radius_assumed:
      'A search by rating, `min_rating` or name had no bound, so it was kept to `radius_meters` around `near`.',
    past_last_page: '`page` lies beyond the last page of matches.',
    total_is_minimum: 'Not every candidate could be checked, so more places than `total` may match.',
    total_inexact:
      'A total or a count may be off: 2GIS counted within other bounds, or may have counted a station or a car park twice.',
    travel_time_unknown: 'Places were left out because their travel time is unknown.',
    counts_failed: 'Some areas or kinds could not be counted. Each has its `error`, and no `count`.',
    key_limit: "The key's plan reaches only the first results of a search.",
  },
  Routes: {
    avoid_not_met:
      'A route uses a kind of road in `avoid`, or enters one of `avoid_areas`. Its `not_avoided` says which.',
    area_widened: 'More ground was avoided than the area itself, which 2GIS cannot take as it is.',
    toll_price_unknown: 'A route uses a toll road, and 2GIS gave no price.',
    truck_unspecified:
      "The message names the measures that `truck` lacks. For those 2GIS assumes its own, probably a van's.",
    truck_limits_partial: "2GIS could not apply the truck's size and weight to the whole route.",
    truck_permit_zones:
      'A route enters the zones in its `zones_without_permit`, or may enter one that 2GIS does not name.',
    permit_hours_unknown:
      'A route needs a permit that holds only by day or by night. 2GIS does not give its hours.',
    closed_road: '2GIS ignored road closures for a route, so it may use a closed road.',
    closed_on_arrival:
      'By its hours, the destination is closed when the first route, or the option named, arrives.',
    options_failed: 'Some options have no route. Each has its `error`, and is not ranked.',
    walk_only: 'No ride beats walking, or 2GIS has no public transport data there.',
    long_wait: 'The best journey includes a wait of over an hour, so the line may not be running then.',
  },
  'Travel times between many places': {
    cells_failed: 'Some pairs have no travel time, and are left out of the ranking.',
    requests_failed: 'Some requests to 2GIS failed, so their travel times are missing. The message says why.',
    too_far: 'Some places are farther apart than the key allows, so they have no travel time.',
    avoid_unconfirmed: 'Nothing shows that 2GIS kept off the roads in `avoid`, or out of `avoid_areas`.',
    place_in_avoided_area: 'Some places lie in one of `avoid_areas`, so they have no travel times.',
    permits_not_applied:
      "2GIS's matrix takes no `truck.permits`, so the times are those of a truck without them.",
  },
  Trips: {
    stops_unplanned: 'Some stops are in no tour. `unplanned` gives the reason for each.',
    may_fit: 'An unplanned stop might fit after all, by a way whose travel time was not fetched.',
    legs_untimed:
      'The limits on units or requests left some legs timed for another hour than their own. They are marked `untimed`, and the windows after them `window_unconfirmed`.',
    stopped:
      'The caller ended the planning early. The plan is the best on the travel times fetched until then.',
  },
  'Isochrones and maps': {
    zone_failed: '2GIS could not build the isochrone for some of the times asked for.',
    zone_optimistic:
      'A count rests on an optimistic isochrone, since not every place was routed, and may be too high.',
    zone_holes: 'A zone or an isochrone has holes that could not be cut out, so the picture shades them too.',
    route_only: 'An option shaped the route but not the isochrones, for which 2GIS has no such option.',
    cropped: 'Part of what the legend lists lies outside the picture.',
    picture_too_large:
      'The picture would not fit in a message of 1 MB, so it is drawn at half the size or left out.',
  },
  'Any result': {
    truncated: 'A list or a text was cut to fit. The message says what is missing and how to get it.',
    warnings_cut: 'There were more warnings than fit. The message names the codes of the rest.',
  },
} as const;

type Topic = keyof typeof WARNINGS;

export type WarningCode = { [Each in Topic]: keyof (typeof WARNINGS)[Each] }[Topic];
