/** What each warning means to the one who looks at the map. A code that is not here gets `otherCaveat`. */
export const CAVEATS: Record<string, [english: string, russian: string]> = {
  house_variant: [
    'A house was found with the same number, but another block or letter',
    'Найден дом с тем же номером, но другим корпусом или литерой',
  ],
  unverified: [
    'Nothing confirms that the place found is the one meant',
    'Не подтверждено, что найдено именно то место',
  ],
  place_ambiguous: ['Several places match equally well', 'Одинаково подходят несколько мест'],
  place_inexact: [
    'The best match is not quite what was asked for',
    'Найденное место не совсем то, что искали',
  ],
  city_assumed: [
    'A place names no town, so the town of the others was taken',
    'У места не указан город, поэтому взят город остальных',
  ],
  place_chosen: [
    'A doubtful place was chosen from its candidates',
    'Сомнительное место выбрано из нескольких вариантов',
  ],
  other_town: ['A place was found only far from the others', 'Место нашлось только вдали от остальных'],
  temporarily_closed: ['A place is temporarily closed', 'Место временно не работает'],
  center_only: [
    'A street or an area is judged by its centre alone',
    'У улицы или территории учтён только центр',
  ],
  zones_left_out: [
    'A shape in the file of zones could not be made a zone',
    'Одну из фигур в файле зон не удалось сделать зоной',
  ],
  ref_not_resolved: [
    'The place in a link was not found, so its coordinates were used',
    'Место из ссылки не найдено, поэтому взяты его координаты',
  ],
  locale_not_applied: [
    'Names and addresses are in the local language',
    'Названия и адреса даны на местном языке',
  ],
  no_details: ['2GIS has no details of this place', 'В 2ГИС нет подробностей об этом месте'],
  contacts_unavailable: [
    '2GIS sent no contacts, though there may be some',
    '2ГИС не передал контакты, хотя они могут быть',
  ],
  coordinates_reading: [
    'Some coordinates can be read in more than one way, so check their marker',
    'Координаты можно прочитать по-разному, проверьте метку',
  ],
  coordinates_maybe_swapped: [
    'Latitude and longitude may be swapped',
    'Возможно, широта и долгота перепутаны',
  ],
  zones_maybe_swapped: [
    'The file of zones may have latitude and longitude swapped',
    'Возможно, в файле зон перепутаны широта и долгота',
  ],
  coordinates_unchecked: [
    'Some coordinates could not be checked for a swap',
    'Не удалось проверить, не перепутаны ли широта и долгота',
  ],
  no_address_nearby: [
    'There is no address within 2 km of a point',
    'В пределах 2 км от точки нет ни одного адреса',
  ],
  point_snapped: [
    'A point lies far from any road, and that stretch may not be counted',
    'Точка далеко от дороги, и этот отрезок может быть не учтён',
  ],
  time_in_past: ['The time asked for has already passed', 'Указанное время уже прошло'],
  too_late: ['It is already too late to arrive in time', 'Успеть к нужному времени уже нельзя'],
  departure_estimated: ['The time to leave is an estimate', 'Время выезда указано приблизительно'],
  hours_unknown: [
    'Some opening hours are unknown, which does not mean closed',
    'Часы работы известны не везде, но это не значит, что закрыто',
  ],
  nothing_found: ['Nothing matched the search', 'По запросу ничего не найдено'],
  matches_closed: [
    'Places that are closed at that time are left out',
    'Места, закрытые в это время, не показаны',
  ],
  radius_assumed: [
    'Only the surroundings of the place were searched',
    'Поиск шёл только в окрестностях места',
  ],
  past_last_page: ['There are no results on this page', 'На этой странице результатов уже нет'],
  total_is_minimum: [
    'Not every place could be checked, so there may be more',
    'Проверены не все места, их может быть больше',
  ],
  total_inexact: ['A count may be off', 'Количество может быть неточным'],
  travel_time_unknown: [
    'Places with no known travel time are left out',
    'Места, время в пути до которых неизвестно, не показаны',
  ],
  counts_failed: ['Some kinds of place could not be counted', 'Часть мест не удалось посчитать'],
  key_limit: ["The key's plan reaches only the first results", 'Тариф ключа даёт только первые результаты'],
  avoid_not_met: [
    'The route uses a road or an area that was to be avoided',
    'Маршрут идёт по дороге или зоне, которую просили объехать',
  ],
  toll_price_unknown: [
    'The route has a toll road, and its price is unknown',
    'На маршруте есть платная дорога, цена неизвестна',
  ],
  truck_unspecified: [
    "The truck's size or weight was not given in full, so limits may be missed",
    'Габариты или масса грузовика заданы не полностью, ограничения могут быть не учтены',
  ],
  truck_limits_partial: [
    "The truck's size and weight were not applied to the whole route",
    'Габариты и масса грузовика учтены не на всём маршруте',
  ],
  truck_permit_zones: [
    'The route may enter a zone where trucks need a permit',
    'Маршрут может заходить в зону, где грузовику нужен пропуск',
  ],
  area_widened: ['More ground was avoided than the area itself', 'Объезд шире, чем сама зона'],
  permit_hours_unknown: [
    'A permit holds only by day or by night, so check its hours',
    'Пропуск действует только днём или ночью, проверьте его часы',
  ],
  place_in_avoided_area: [
    'Some places lie in an area to avoid, and have no travel time',
    'Часть мест лежит в зоне объезда, и время до них неизвестно',
  ],
  permits_not_applied: [
    'The times are those of a truck without its permits',
    'Время рассчитано для грузовика без пропусков',
  ],
  closed_road: ['The route may use a closed road', 'Маршрут может идти по перекрытой дороге'],
  closed_on_arrival: [
    'The destination may be closed on arrival',
    'Ко времени прибытия место назначения может быть закрыто',
  ],
  options_failed: ['Some options have no route', 'Для некоторых вариантов нет маршрута'],
  walk_only: [
    '2GIS offers no ride that beats walking here',
    '2ГИС не нашёл здесь транспорта быстрее, чем пешком',
  ],
  long_wait: [
    'There is a wait of over an hour, so the line may not be running then',
    'Ждать придётся больше часа: возможно, транспорт в это время не ходит',
  ],
  cells_failed: ['Some pairs have no travel time', 'Для некоторых пар время в пути неизвестно'],
  requests_failed: [
    'Some requests to 2GIS failed, so some travel times are missing',
    'Часть запросов к 2ГИС не удалась, поэтому время в пути известно не везде',
  ],
  too_far: [
    'Some places are farther apart than the key allows',
    'Некоторые места дальше друг от друга, чем позволяет ключ',
  ],
  avoid_unconfirmed: [
    'Nothing confirms that the roads or areas to avoid were avoided',
    'Не подтверждено, что нежелательные дороги и зоны удалось объехать',
  ],
  may_fit: [
    'A stop that is left out might fit after all',
    'Возможно, остановку вне плана всё же можно вместить',
  ],
  timetable_at_departure: [
    'Every ride is timed by the timetable at the start of the trip',
    'Все поездки рассчитаны по расписанию на начало пути',
  ],
  legs_untimed: [
    'Some legs are timed for another hour, so later windows may be missed',
    'Часть пути рассчитана на другой час, поэтому дальше возможны опоздания',
  ],
  stopped: [
    'Planning was ended early, so a better plan may exist',
    'Расчёт прерван, поэтому план может быть не лучшим',
  ],
  zone_failed: ['2GIS could not build some of the areas', '2ГИС построил не все зоны'],
  zone_optimistic: [
    'Not every place was routed, so a count may be too high',
    'Маршрут построен не до всех мест, поэтому их число может быть завышено',
  ],
  route_only: [
    'Some options shaped the route, but not the areas',
    'Часть условий учтена в маршруте, но не в зонах',
  ],
  truncated: [
    'Not everything is shown: a long list or text was cut',
    'Показано не всё: длинный список или текст сокращён',
  ],
  warnings_cut: ['There are more warnings than are shown', 'Предупреждений больше, чем показано'],
};
