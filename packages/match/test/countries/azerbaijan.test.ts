import { building, table } from '../gazetteer.ts';

table(building('Bakı', 'Nizami küçəsi, 90a', { district: 'Səbail rayonu' }), {
  exact: `
    AZ1010, Bakı, Nizami küçəsi 90A
    Bakı ş., Səbail r., Nizami küç. 90a, mənzil 12
    Baki seheri, Sebail rayonu, Nizami kucesi 90A
    90A Nizami Street, Baku AZ1010, Azerbaijan
    г. Баку, Сабаильский р-н, ул. Низами, 90А
    Bakı, Nizami küçəsi, ev 90a, 3-cü mərtəbə
    Bakı şəh., Nizami 90A (Sahil m/s yaxınlığı)
    Az 1010, Bakı şəhəri, Səbail rayonu, Nizami küçəsi, 90 "A"`,
  other_city: `Gəncə ş., Nizami küç. 90a`,
  similar_name: `Bakı, Nizami rayonu, Təbriz küçəsi 90a`,
  house_variant: `Bakı, Nizami küç. 90B`,
});

table(building('Bakı', '28 May küçəsi, 3'), {
  exact: `
    Bakı, 28 May küç., 3
    Bakı ş. 28 May küçəsi 3
    3, 28 May Street, Baku`,
  similar_name: `Bakı, 3 May küç., 28`,
});

table(building('Bakı', 'Hüseyn Cavid prospekti, 25'), {
  exact: `
    Bakı, H.Cavid pr. 25
    25 Huseyn Javid Avenue, Baku
    Баку, пр. Гусейна Джавида, 25
    Bakı, Yasamal r-nu, Hüseyn Cavid pr-ti, 25, 528-ci məhəllə
    Bakı, 528-ci məhəllə, H. Cavid prospekti 25`,
  similar_name: `Bakı, Ə.Cavid pr. 25`,
});

table(building('Баку', 'проспект Гейдара Алиева, 115'), {
  exact: `
    Bakı şəhəri, Heydər Əliyev prospekti 115
    Bakı, H.Əliyev pr., 115`,
});

table(building('Gəncə', 'Şah İsmayıl Xətai prospekti, 7'), {
  exact: `
    Gəncə şəhəri, Ş.İ.Xətai pr. 7
    Gence, Shah Ismayil Khatai prospekti 7
    Gəncə ş., Xətai prospekti, 7`,
});

table(building('Bakı', 'Zərgər küçəsi, 14'), {
  exact: `14 Zərgər Küçəsi, Baku 1009`,
});
