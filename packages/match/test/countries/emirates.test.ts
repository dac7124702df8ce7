import { expect, test } from 'vitest';
import { readText } from '../../src/index.ts';
import { building, named, table } from '../gazetteer.ts';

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
  expect(readText('2nd Street 18').house?.number.value).toBe('18');
});

table(named('Abu Dhabi', 'Mushrif Mall', '8, Al Dhafra Street'), {
  exact: `
    Level 3, Mushrif Mall
    Mushrif Mall, 2nd Floor, Abu Dhabi
    Shop 214, Second Floor, Mushrif Mall - 25th St - Al Mushrif - Abu Dhabi
    Unit G-12, Al Mushrif Mall, Airport Road, Abu Dhabi, UAE
    Food Court, Mushrif Mall, near Gate 3, Abu Dhabi
    Mushrif Mall Airport Road Abu Dhabi
    L1, Mushrif Mall, Abu Dhabi
    Kiosk 5, Mushrif Mall, Abu Dhabi, P.O. Box 4455`,
  similar_name: `
    Khalidiyah Mall, Al Dhafra Street, Abu Dhabi
    Al Wahda Mall, near Mushrif Mall, Abu Dhabi
    Mushrif Tower, Abu Dhabi`,
  other_city: `Mushrif Mall, Dubai`,
});

table(named('Dubai', 'Bay Gate Tower 2', '5, Al Abraj Street', { district: 'Business Bay' }), {
  exact: `
    Office 1203, Bay Gate Tower 2, Business Bay, Dubai
    1203, Bay Gate Tower 2 - Marasi Dr - Business Bay - Dubai
    Bay Gate 2, Dubai
    57Q8+2M4 - Bay Gate Tower 2 - Business Bay - Dubai
    12th Floor, Bay Gate Tower-2, Al Barsha 1, Dubai`,
  similar_name: `
    Bay Gate Tower 1, Business Bay, Dubai
    Bay Gate Tower 1, Al Barsha 2, Dubai
    Office 2, Bay View Tower, Dubai`,
  unverified: `Bay Gate Tower, Dubai`,
});

table(named('Dubai', 'Dubai Marina Mall', '7, Al Marsa Street', { district: 'Dubai Marina' }), {
  exact: `Ground Level, Dubai Marina Mall - Sheikh Zayed Rd - Dubai Marina - Dubai`,
  unverified: `Dubai Marina, Dubai`,
  similar_name: `Marina Plaza, Dubai Marina, Dubai`,
});

table(named('Dubai', 'The Dubai Mall', '3, Financial Center Road'), {
  exact: `
    Lower Ground Floor, Dubai Mall, Downtown, Dubai
    دبي مول`,
  similar_name: `
    Mall of the Emirates, Dubai
    Ibn Battuta Mall, Dubai`,
});

table(building('Dubai', '14, 8 street', { district: 'Al Quoz 3' }), {
  exact: `
    14 8th St - Al Quoz - Al Quoz Industrial Area 3 - Dubai
    Warehouse 3, 14, 8 Street, Al Quoz 3, Dubai
    Villa 14, Street 8, Al Quoz 3, Dubai
    Al Quoz 3, Street 8, Villa No. 14, Dubai`,
  similar_name: `
    8 14th St - Al Quoz 3 - Dubai
    14 8B St, Dubai`,
});

table(named('Dubai', 'Safa Tower', '9, Palm Road', { district: 'Al Safa' }), {
  exact: `
    412, 4th Floor, Safa Tower, Palm Road, Dubai-500001
    Safa Tower - Palm Rd - W44 - Dubai
    No.412, Safa Tower, Palm Road, Dubai
    Office number 12 Safa Tower, Dubai
    Safa Tower - Office 6&7 - Palm Rd - Dubai
    Suite No: 12 Safa Tower Lobby Level, Dubai`,
  unverified: `Noor Tower, 9 Palm Road, Dubai`,
  other_house: `
    Safa Tower, 11, Palm Road, Dubai
    Safa Tower 2, Palm Road, Dubai`,
  similar_name: `
    Noor Tower, Al Safa, Dubai
    Safa Park Tower, Dubai`,
});
