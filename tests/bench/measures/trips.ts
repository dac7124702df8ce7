import { runBin } from '../../support/bins.ts';
import { atMost, type Measure } from '../report.ts';
import { fewCells } from '../tours/few-cells.ts';

export { largeDays as largeTrips } from '../tours/large-days.ts';

const DAY_ON_FOOT = {
  start: 'Тестоград, проспект Мира 11',
  stops: [
    ...['Музей часов', 'Тестоград Экспо', 'Иллюзион', 'Переплёт'],
    { place: 'Самовар', earliest: '13:00', latest: '14:00' },
  ],
  stay_minutes: 60,
  transport: 'walking',
  departure_time: 'Monday 10:00',
};

export const trips: Measure = async () => {
  const { stdout } = await runBin(['call', 'plan_trip', JSON.stringify(DAY_ON_FOOT), '--sandbox']);
  const onFoot = atMost(
    "Waiting in the demo's day on foot, minutes",
    JSON.parse(stdout).wait_seconds / 60,
    30,
  );
  const { targets, details } = await fewCells();
  return { targets: [...targets, onFoot], details };
};
