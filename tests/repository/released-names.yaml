# The names that released manuals show, and that programs may therefore use. A release adds its own.
servers:
  mcp-2gis: auth_probe build_route calculate_distance_matrix calculate_isochrone geocode_address get_place
    render_static_map reverse_geocode search_places verify_places
  mcp-2gis-geo-search: auth_probe geocode_address get_place render_static_map reverse_geocode search_places verify_places
  mcp-2gis-routing: auth_probe build_route calculate_distance_matrix calculate_isochrone geocode_address render_static_map
# Arguments, their other names and values, and result fields.
tools:
  auth_probe: services[] services[].service services[].status services[].message
  build_route:
    points[] transport driving walking bicycle taxi scooter motorcycle truck emergency public_transport car
    drive auto pedestrian walk foot bike cycling bicycling lorry transit departure_time arrive_by route_mode
    fastest shortest avoid[] dirt_road toll_road ferry highway ban_car_road ban_stairway filters toll tolls
    toll_roads ferries highways dirt_roads unpaved stairs truck.mass weight truck.max_perm_mass
    truck.axle_load truck.height truck.width truck.length truck.dangerous_cargo truck.explosive_cargo
    alternatives alternative include_steps include_geometry city trust_coordinates locale points[].ref
    points[].name points[].station points[].address points[].coordinates points[].coordinates.lat
    points[].coordinates.lon points[].temporarily_closed points[].zones[] points[].postcode points[].match
    exact street area house_variant other_house other_city similar_name coordinates unverified points[].reason
    points[].address_distance_meters points[].settled_by other_places traffic_mode live statistics timetable
    none link routes[] routes[].distance_meters routes[].duration_seconds routes[].via[] routes[].toll
    routes[].toll.cost routes[].toll.currency routes[].toll.distance_meters routes[].toll.other_currencies[]
    routes[].toll.other_currencies[].cost routes[].toll.other_currencies[].currency routes[].not_avoided[]
    routes[].changes routes[].legs[] routes[].legs[].mode routes[].legs[].lines[] routes[].legs[].from
    routes[].legs[].to routes[].legs[].reaches routes[].legs[].duration_seconds
    routes[].legs[].distance_meters routes[].legs[].stops routes[].legs[].hint routes[].departure_time
    routes[].arrival_time routes[].steps[] routes[].steps[].instruction routes[].steps[].street
    routes[].steps[].distance_meters routes[].steps[].duration_seconds routes[].geometry
    routes[].geometry.type LineString routes[].geometry.coordinates[][]
  calculate_distance_matrix:
    origins[] destinations[] transport driving walking bicycle public_transport taxi scooter motorcycle truck
    route_type car drive auto pedestrian walk foot bike cycling bicycling lorry transit departure_time avoid[]
    dirt_road toll_road ferry highway ban_car_road ban_stairway filters toll tolls toll_roads ferries highways
    dirt_roads unpaved stairs truck.mass weight truck.max_perm_mass truck.axle_load truck.height truck.width
    truck.length truck.dangerous_cargo truck.explosive_cargo city trust_coordinates locale origins[].ref
    origins[].name origins[].station origins[].address origins[].coordinates origins[].coordinates.lat
    origins[].coordinates.lon origins[].temporarily_closed origins[].zones[] origins[].postcode
    origins[].match exact street area house_variant other_house other_city similar_name coordinates unverified
    origins[].reason origins[].address_distance_meters origins[].settled_by other_places origins[].input
    origins[].error origins[].error.code origins[].error.message origins[].error.suggestion
    origins[].error.candidates[] origins[].error.candidates[].ref origins[].error.candidates[].name
    origins[].error.candidates[].station origins[].error.candidates[].address
    origins[].error.candidates[].coordinates origins[].error.candidates[].temporarily_closed
    origins[].error.candidates[].zones[] origins[].error.candidates[].postcode
    origins[].error.candidates[].match origins[].error.candidates[].reason
    origins[].error.candidates[].address_distance_meters origins[].error.candidates[].settled_by
    origins[].error.candidates[].region origins[].error.candidates[].district traffic_mode live statistics
    timetable none matrix[][] matrix[][].status matrix[][].distance_meters matrix[][].duration_seconds
    nearest[] nearest[].origin nearest[].destination nearest[].from nearest[].to nearest[].duration_seconds
    nearest[].distance_meters origins_by_total_time[] origins_by_total_time[].origin
    origins_by_total_time[].from origins_by_total_time[].total_duration_seconds destinations_by_worst_time[]
    destinations_by_worst_time[].destination destinations_by_worst_time[].to
    destinations_by_worst_time[].worst_seconds
  calculate_isochrone:
    origin minutes[] transport driving walking bicycle public_transport car drive auto pedestrian walk foot
    bike cycling bicycling transit reverse departure_time contains[] include_geometry city trust_coordinates
    locale origin.ref origin.name origin.station origin.address origin.coordinates origin.coordinates.lat
    origin.coordinates.lon origin.temporarily_closed origin.zones[] origin.postcode origin.match exact street
    area house_variant other_house other_city similar_name coordinates unverified origin.reason
    origin.address_distance_meters origin.settled_by other_places traffic_mode live statistics timetable none
    zones[] zones[].minutes zones[].area_km2 zones[].reach_meters zones[].geometry zones[].geometry.type
    MultiPolygon zones[].geometry.coordinates[][][][] counts counts.inside counts.outside counts.unresolved
    places[] places[].ref places[].name places[].station places[].address places[].coordinates
    places[].temporarily_closed places[].zones[] places[].postcode places[].match places[].reason
    places[].address_distance_meters places[].settled_by places[].input places[].error places[].error.code
    places[].error.message places[].error.suggestion places[].error.candidates[]
    places[].error.candidates[].ref places[].error.candidates[].name places[].error.candidates[].station
    places[].error.candidates[].address places[].error.candidates[].coordinates
    places[].error.candidates[].temporarily_closed places[].error.candidates[].zones[]
    places[].error.candidates[].postcode places[].error.candidates[].match places[].error.candidates[].reason
    places[].error.candidates[].address_distance_meters places[].error.candidates[].settled_by
    places[].error.candidates[].region places[].error.candidates[].district places[].status inside outside
    unresolved places[].within_minutes
  compare_areas:
    places[] categories[] within_minutes transport driving walking bicycle public_transport car drive auto
    pedestrian walk foot bike cycling bicycling transit departure_time radius city trust_coordinates locale
    traffic_mode live statistics timetable none radius_meters areas[] areas[].place areas[].place.ref
    areas[].place.name areas[].place.station areas[].place.address areas[].place.coordinates
    areas[].place.coordinates.lat areas[].place.coordinates.lon areas[].place.temporarily_closed
    areas[].place.zones[] areas[].place.postcode areas[].place.match exact street area house_variant
    other_house other_city similar_name coordinates unverified areas[].place.reason
    areas[].place.address_distance_meters areas[].place.settled_by other_places areas[].place.input
    areas[].place.error areas[].place.error.code areas[].place.error.message areas[].place.error.suggestion
    areas[].place.error.candidates[] areas[].place.error.candidates[].ref
    areas[].place.error.candidates[].name areas[].place.error.candidates[].station
    areas[].place.error.candidates[].address areas[].place.error.candidates[].coordinates
    areas[].place.error.candidates[].temporarily_closed areas[].place.error.candidates[].zones[]
    areas[].place.error.candidates[].postcode areas[].place.error.candidates[].match
    areas[].place.error.candidates[].reason areas[].place.error.candidates[].address_distance_meters
    areas[].place.error.candidates[].settled_by areas[].place.error.candidates[].region
    areas[].place.error.candidates[].district areas[].categories[] areas[].categories[].query
    areas[].categories[].count areas[].categories[].complete areas[].categories[].nearest
    areas[].categories[].nearest.ref areas[].categories[].nearest.name areas[].categories[].nearest.station
    areas[].categories[].nearest.address areas[].categories[].nearest.coordinates
    areas[].categories[].nearest.temporarily_closed areas[].categories[].nearest.zones[]
    areas[].categories[].nearest.distance_meters areas[].categories[].nearest.duration_seconds
    areas[].categories[].nearest.rating areas[].categories[].error
  geocode_address:
    address limit page_size city trust_coordinates locale match exact street area house_variant other_house
    other_city similar_name coordinates unverified ambiguous none items[] items[].ref items[].name
    items[].station items[].address items[].coordinates items[].coordinates.lat items[].coordinates.lon
    items[].temporarily_closed items[].zones[] items[].postcode items[].match items[].reason
    items[].address_distance_meters items[].settled_by other_places items[].region items[].district
  get_place: place ref open_at city trust_coordinates locale place.ref place.name place.station place.address
    place.coordinates place.coordinates.lat place.coordinates.lon place.temporarily_closed place.zones[]
    place.postcode place.match exact street area house_variant other_house other_city similar_name coordinates
    unverified place.reason place.address_distance_meters place.settled_by other_places postcode
    address_comment categories[] rating rating_count review_count local_time open open_until opens_at
    temporarily_closed hours hours_comment special_hours[] special_hours[].date special_hours[].hours
    contacts[] contacts[].type contacts[].value features[] lines[] lines[].name lines[].mode entrances[]
    entrances[].name entrances[].main entrances[].coordinates nearest_stations[] nearest_stations[].ref
    nearest_stations[].name nearest_stations[].distance_meters nearest_stations[].served_by[] link
  plan_trip:
    start origin depot end destination stops[] stops[].place address latitude longitude lat lon lng stops[].id
    stops[].stay_minutes stops[].earliest stops[].latest stops[].load weight demand stay_minutes
    departure_time finish_by vehicles capacity balance keep_order transport driving walking bicycle
    public_transport taxi scooter motorcycle truck car drive auto pedestrian walk foot bike cycling bicycling
    lorry transit avoid[] dirt_road toll_road ferry highway ban_car_road ban_stairway filters toll tolls
    toll_roads ferries highways dirt_roads unpaved stairs truck.mass truck.max_perm_mass truck.axle_load
    truck.height truck.width truck.length truck.dangerous_cargo truck.explosive_cargo city trust_coordinates
    locale start.ref start.name start.station start.address start.coordinates start.coordinates.lat
    start.coordinates.lon start.temporarily_closed start.zones[] start.postcode start.match exact street area
    house_variant other_house other_city similar_name coordinates unverified start.reason
    start.address_distance_meters start.settled_by other_places traffic_mode live statistics timetable none
    travel_seconds distance_meters tours[] tours[].vehicle tours[].departure_time tours[].arrival_time
    tours[].duration_seconds tours[].travel_seconds tours[].wait_seconds tours[].distance_meters tours[].load
    tours[].stops[] tours[].stops[].index tours[].stops[].id tours[].stops[].place
    tours[].stops[].travel_seconds tours[].stops[].distance_meters tours[].stops[].arrival_time
    tours[].stops[].wait_seconds tours[].stops[].departure_time tours[].stops[].open_until tours[].links[]
    unplanned[] unplanned[].index unplanned[].id unplanned[].reason unplanned[].message unplanned[].place
    unplanned[].input unplanned[].suggestion unplanned[].candidates[] unplanned[].candidates[].ref
    unplanned[].candidates[].name unplanned[].candidates[].station unplanned[].candidates[].address
    unplanned[].candidates[].coordinates unplanned[].candidates[].temporarily_closed
    unplanned[].candidates[].zones[] unplanned[].candidates[].postcode unplanned[].candidates[].match
    unplanned[].candidates[].reason unplanned[].candidates[].address_distance_meters
    unplanned[].candidates[].settled_by unplanned[].candidates[].region unplanned[].candidates[].district
  render_static_map:
    markers[] route_points[] isochrone_origin isochrone_minutes[] zones[] transport driving walking bicycle
    taxi scooter motorcycle truck emergency public_transport car drive auto pedestrian walk foot bike cycling
    bicycling lorry transit departure_time route_mode fastest shortest avoid[] dirt_road toll_road ferry
    highway ban_car_road ban_stairway filters toll tolls toll_roads ferries highways dirt_roads unpaved stairs
    truck.mass weight truck.max_perm_mass truck.axle_load truck.height truck.width truck.length
    truck.dangerous_cargo truck.explosive_cargo center zoom width height city trust_coordinates locale
    center.ref center.name center.station center.address center.coordinates center.coordinates.lat
    center.coordinates.lon center.temporarily_closed center.zones[] center.postcode center.match exact street
    area house_variant other_house other_city similar_name coordinates unverified center.reason
    center.address_distance_meters center.settled_by other_places markers[].ref markers[].name
    markers[].station markers[].address markers[].coordinates markers[].temporarily_closed markers[].zones[]
    markers[].postcode markers[].match markers[].reason markers[].address_distance_meters markers[].settled_by
    markers[].number markers[].color not_drawn[] not_drawn[].input not_drawn[].error not_drawn[].error.code
    not_drawn[].error.message not_drawn[].error.suggestion not_drawn[].error.candidates[]
    not_drawn[].error.candidates[].ref not_drawn[].error.candidates[].name
    not_drawn[].error.candidates[].station not_drawn[].error.candidates[].address
    not_drawn[].error.candidates[].coordinates not_drawn[].error.candidates[].temporarily_closed
    not_drawn[].error.candidates[].zones[] not_drawn[].error.candidates[].postcode
    not_drawn[].error.candidates[].match not_drawn[].error.candidates[].reason
    not_drawn[].error.candidates[].address_distance_meters not_drawn[].error.candidates[].settled_by
    not_drawn[].error.candidates[].region not_drawn[].error.candidates[].district not_drawn[].index route
    route.through_markers[] route.transport route.traffic_mode live statistics timetable none route.route_mode
    route.avoid[] route.truck route.truck.mass route.truck.max_perm_mass route.truck.axle_load
    route.truck.height route.truck.width route.truck.length route.truck.dangerous_cargo
    route.truck.explosive_cargo route.distance_meters route.duration_seconds route.via[] route.toll
    route.toll.cost route.toll.currency route.toll.distance_meters route.toll.other_currencies[]
    route.toll.other_currencies[].cost route.toll.other_currencies[].currency route.not_avoided[]
    route.changes route.departure_time route.arrival_time zones[].minutes zones[].transport
    zones[].departure_time zones[].around_marker zones[].color zones[].area_km2 named_zones[]
    named_zones[].name named_zones[].color named_zones[].area_km2 link
  reverse_geocode:
    point latitude longitude lat lon lng radius city trust_coordinates locale point.ref point.name
    point.station point.address point.coordinates point.coordinates.lat point.coordinates.lon
    point.temporarily_closed point.zones[] point.postcode point.match exact street area house_variant
    other_house other_city similar_name coordinates unverified point.reason point.address_distance_meters
    point.settled_by other_places items[] items[].ref items[].name items[].station items[].address
    items[].coordinates items[].temporarily_closed items[].zones[] items[].postcode items[].type
    items[].distance_meters areas[] areas[].ref areas[].name areas[].type
  search_places:
    query near latitude longitude lat lon lng radius within_minutes along[] max_detour_minutes inside
    transport driving walking bicycle public_transport taxi scooter motorcycle truck car drive auto pedestrian
    walk foot bike cycling bicycling lorry transit departure_time open_at min_rating include[] link categories
    hours contacts features links url rubrics schedule opening_hours phone website sort relevance distance
    rating name limit page_size page city trust_coordinates locale center center.ref center.name
    center.station center.address center.coordinates center.coordinates.lat center.coordinates.lon
    center.temporarily_closed center.zones[] center.match exact street area house_variant other_house
    other_city similar_name coordinates unverified center.reason center.address_distance_meters
    center.settled_by other_places zone route route.distance_meters route.duration_seconds traffic_mode live
    statistics timetable none total complete items[] items[].ref items[].name items[].station items[].address
    items[].coordinates items[].temporarily_closed items[].zones[] items[].distance_meters
    items[].duration_seconds items[].detour_seconds items[].arrival_time items[].open items[].open_until
    items[].hours_unknown items[].rating items[].address_comment items[].link items[].categories[]
    items[].hours items[].contacts[] items[].contacts[].type items[].contacts[].value items[].features[]
  verify_places:
    claims[] claims[].id claims[].name claims[].address claims[].coordinates latitude longitude lat lon lng
    city trust_coordinates locale summary summary.confirmed summary.contradicted summary.ambiguous
    summary.not_found summary.unchecked results[] results[].field address coordinates results[].true_value
    results[].distance_meters results[].verdict confirmed contradicted ambiguous not_found unchecked
    results[].place results[].place.ref results[].place.name results[].place.station results[].place.address
    results[].place.coordinates results[].place.coordinates.lat results[].place.coordinates.lon
    results[].place.temporarily_closed results[].place.zones[] results[].place.postcode results[].place.match
    exact street area house_variant other_house other_city similar_name unverified results[].place.reason
    results[].place.address_distance_meters results[].place.settled_by other_places results[].also
    results[].also.field results[].also.true_value results[].also.distance_meters results[].candidates[]
    results[].candidates[].ref results[].candidates[].name results[].candidates[].station
    results[].candidates[].address results[].candidates[].temporarily_closed results[].candidates[].zones[]
    results[].candidates[].postcode results[].candidates[].match results[].candidates[].reason
    results[].candidates[].region results[].candidates[].district results[].cause results[].message
    results[].index results[].id
commands:
  geocode: --output --column --city --sheet --encoding --dry-run
  plan: --start --end --departure-time --finish-by --stay-minutes --vehicles --capacity --balance --keep-order
    --transport --avoid --truck --trust-coordinates --locale --output --column --city --sheet --encoding
    --dry-run --window-column --earliest-column --latest-column --stay-column --load-column --view --port
  view: --port
  call: --output
  token: --tokens --tools --units-per-minute
  doctor: --sandbox
  tools: --tools
flags: --http --host --port --sandbox --tokens --tools --zones --help --version
codes: invalid_argument missing_api_key invalid_api_key access_denied key_limit rate_limited place_not_found
  place_ambiguous place_inexact coordinates_swapped route_not_found upstream_rejected upstream_timeout
  upstream_unavailable upstream_malformed internal_error house_variant unverified city_assumed other_town
  temporarily_closed center_only places_unresolved ref_not_resolved locale_not_applied no_details
  contacts_unavailable coordinates_reading coordinates_maybe_swapped coordinates_unchecked no_address_nearby
  point_snapped time_in_past too_late departure_estimated hours_unknown nothing_found matches_closed
  radius_assumed past_last_page total_is_minimum total_inexact travel_time_unknown counts_failed avoid_not_met
  toll_price_unknown truck_unspecified truck_limits_partial truck_permit_zones closed_on_arrival walk_only
  long_wait cells_failed requests_failed too_far avoid_unconfirmed stops_unplanned may_fit
  zone_failed zone_optimistic zone_holes route_only cropped picture_too_large truncated
  warnings_cut
variables:
  DGIS_ALLOWED_HOSTS DGIS_ALLOWED_ORIGINS DGIS_API_KEY DGIS_CATALOG_URL DGIS_CHECK_COORDINATES DGIS_DRAIN_MS
  DGIS_FAULTS_AS_RESULTS DGIS_MAX_IN_FLIGHT DGIS_MAX_UNITS_PER_CALL DGIS_OAUTH_ISSUER DGIS_PUBLIC_URL
  DGIS_REDIS_URL DGIS_REQUEST_TIMEOUT_MS DGIS_ROUTING_API_KEY DGIS_ROUTING_URL DGIS_STATIC_URL DGIS_TILES_URL
  DGIS_TIMEOUT_MS DGIS_TOKENS_FILE DGIS_UNITS_PER_MINUTE DGIS_ZONES_FILE OTEL_EXPORTER_OTLP_ENDPOINT
  ROUTING_API_KEY
