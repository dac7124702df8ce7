import { building, named, table } from '../gazetteer.ts';

table(building('Riyadh', '7253, King Fahd Road', { district: 'Al Olaya' }), {
  exact: `
    7253 King Fahd Rd, 3184, Al Olaya, Riyadh 12212, Saudi Arabia
    RHOA7253, 7253 King Fahd Rd, Al Olaya Dist., Riyadh 12212-3184
    3184, 7253 King Fahad Road, Riyadh
    Building 7253, King Fahd Road, Olaya District, Riyadh, Kingdom of Saudi Arabia
    7253 طريق الملك فهد، حي العليا، الرياض 12212
    King Fahd Road 7253, Riyadh, KSA
    7253 King Fahd, Al Olaya, 3184, Riyadh`,
  other_house: `
    3184 King Fahd Rd, 7253, Riyadh
    King Fahd Rd, Al Olaya, Riyadh 12212`,
  similar_name: `
    7253 Prince Fahd Rd, Riyadh
    7253 King Khalid Rd, Riyadh`,
  other_city: `7253 King Fahd Rd, Jeddah`,
});

table(building('Makkah', '8744, Ibrahim Al Khalil Road'), {
  exact: `
    8744 Ibrahim Al Khalil, 3243, Ajyad, Mecca 24233
    8744 Ibraheem Al-Khaleel St, Makkah Al Mukarramah
    8744 شارع إبراهيم الخليل، مكة المكرمة`,
  other_house: `3243 Ibrahim Al Khalil, 8744, Mecca`,
});

table(building('جدة', '2841, شارع الأمير سلطان', { district: 'الروضة' }), {
  exact: `
    2841 الأمير سلطان، حي الروضة، جدة 23435 7120، المملكة العربية السعودية
    JERA2841، 2841 شارع الامير سلطان، 7120، الروضة، جدة
    ٢٨٤١ شارع الأمير سلطان، جدة
    2841 Prince Sultan St, Jeddah`,
  other_house: `7120 شارع الأمير سلطان، 2841، جدة`,
});

table(named('Riyadh', 'Kingdom Centre', '94, King Fahd Road'), {
  exact: `
    Kingdom Center, Olaya St, Al Olaya, Riyadh 12214
    Level 3, Kingdom Centre, Riyadh`,
});
