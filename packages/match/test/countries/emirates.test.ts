import { expect, test } from 'vitest';
import { readText } from '../../src/index.ts';
import { building, table } from '../gazetteer.ts';

table(building('Dubai', '12, Palm Road', { district: 'Old Town' }), {
  exact: `
    12 Palm Road, Dubai
    12 Palm Rd - Dubai - UAE
    Palm Road 12, Dubai, United Arab Emirates
    Villa 12, Palm Road, Old Town, Dubai
    Office 1204, 3rd floor, 12 Palm Rd, Dubai, P.O. Box 12345
    Shop 4, Ground Floor, 12 Palm Rd, Dubai
    Warehouse 7, 12 Palm Rd, Dubai
    Unit 9/12 Palm Road, Dubai
    12 Palm Road #9, Dubai
    12 Palm Road Apt 9
    12 Palm Road, Dubai, near the metro
    12 Palm Road (behind the mall)
    Old Town Palm Road 12
    Дубай, Palm Road 12`,
  unverified: `
    12 E. Palm Road
    12 Sea Palm Road, Dubai`,
  house_variant: `12A Palm Road, Dubai`,
  other_house: `
    Unit 12/999 Palm Road, Dubai
    9 Palm Road #12, Dubai
    Flat 12, Palm Road, Dubai`,
  other_city: `
    12 Palm Road, Sharjah
    12 Palm Road, Abu Dhabi, UAE`,
  similar_name: `
    12 Old Palm Road
    12 North Palm Road, Dubai
    12 Palm Road East, Dubai
    12 Palm Avenue, Dubai`,
});

table(building('Dubai', 'Pearl Residence, 37, 28 street', { buildingName: 'Pearl Residence' }), {
  exact: `
    37, 28 Street, Dubai
    37 28th St, Dubai
    Street 28, Villa 37, Dubai
    Building 37, Street 28, Dubai
    Pearl Residence, 37, 28 street`,
  similar_name: `
    28, 37 Street, Dubai
    37 29th St, Dubai`,
  other_house: `39 28th St, Dubai`,
});

table(building('Dubai', '51a, Al Wasl Road street'), {
  exact: `
    51A Al Wasl Rd, Dubai
    51a Wasl Road
    شارع الوصل 51a، دبي`,
});

table(building('Dubai', '5, Sheikh Zayed Road'), {
  exact: `
    5 Sheikh Zayed Rd, Dubai
    دبي، شارع الشيخ زايد ٥`,
  similar_name: `5 Sheikh Rashid Road, Dubai`,
});

table(
  building('Dubai', 'Pearl Tower, 1, Marina Walk', { name: 'Pearl Tower', buildingName: 'Pearl Tower' }),
  {
    exact: `
    Pearl Tower, Dubai
    Pearl Tower, Marina Walk, Dubai
    Office 502, Pearl Tower, Marina Walk - Dubai
    1 Marina Walk, Dubai`,
    similar_name: `Coral Tower, Dubai`,
  },
);

test("a number after the kind is the street's own, unless the street has one already", () => {
  expect(readText('Street 18').house).toBeUndefined();
  expect(readText('2nd Street 18').house?.number).toBe('18');
});
