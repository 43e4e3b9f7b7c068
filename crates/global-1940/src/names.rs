//! The name of every space. Saves store these, so none may change.

/// In alphabetical order.
#[rustfmt::skip]
pub const TERRITORIES: [&str; 205] = [
    "Afghanistan", "Alaska", "Albania", "Alberta Saskatchewan Manitoba", "Aleutian Islands", "Alexandria", "Algeria",
    "Amur", "Anglo Egyptian Sudan", "Angola", "Anhwe", "Archangel", "Argentina", "Baltic States", "Belarus",
    "Belgian Congo", "Bessarabia", "Bolivia", "Borneo", "Brazil", "British Columbia", "British Guiana",
    "British Somaliland", "Bryansk", "Bulgaria", "Burma", "Buryatia", "Buyant-Uhaa", "Caroline Islands", "Caucasus",
    "Celebes", "Central America", "Central Mongolia", "Central United States", "Ceylon", "Chahar", "Chile", "Colombia",
    "Crete", "Cyprus", "Denmark", "Dutch New Guinea", "Dzavhan", "Eastern Persia", "Eastern Poland",
    "Eastern United States", "Ecuador", "Egypt", "Eire", "Ethiopia", "Evenkiyskiy", "Fiji", "Finland", "Formosa",
    "France", "French Central Africa", "French Equatorial Africa", "French Guiana", "French Indo China",
    "French Madagascar", "French West Africa", "Germany", "Gibraltar", "Gilbert Islands", "Gold Coast",
    "Greater Southern Germany", "Greece", "Greenland", "Guam", "Hainan", "Hawaiian Islands", "Himalayas",
    "Holland Belgium", "Hopei", "Hunan", "Iceland", "India", "Iraq", "Italian Somaliland", "Iwo Jima", "Japan", "Java",
    "Jehol", "Johnston Island", "Kansu", "Karelia", "Kazakhstan", "Kenya", "Kiangsi", "Kiangsu", "Korea", "Kwangsi",
    "Kwangtung", "Kweichow", "Liberia", "Libya", "Line Islands", "Malaya", "Malta", "Manchuria", "Marianas",
    "Marshall Islands", "Mexico", "Midway", "Morocco", "Mozambique", "Nenetsia", "New Britain",
    "New Brunswick Nova Scotia", "New Guinea", "New Hebrides", "New South Wales", "New Zealand",
    "Newfoundland Labrador", "Nigeria", "Normandy Bordeaux", "Northern Italy", "Northern Territory",
    "Northwest Persia", "Norway", "Novgorod", "Novosibirsk", "Okinawa", "Olgiy", "Ontario", "Palau Island", "Paraguay",
    "Persia", "Peru", "Philippines", "Poland", "Portugal", "Portuguese Guinea", "Pripet Marshes", "Quebec",
    "Queensland", "Rhodesia", "Rio de Oro", "Romania", "Rostov", "Russia", "Sahara Desert", "Sakha", "Samara", "Samoa",
    "Sardinia", "Saudi Arabia", "Scotland", "Shan State", "Shantung", "Shensi", "Siam", "Siberia", "Sicily",
    "Sierra Leone", "Sikang", "Slovakia Hungary", "Smolensk", "Solomon Islands", "South Australia",
    "South West Africa", "Southeast Mexico", "Southern France", "Southern Italy", "Soviet Far East", "Spain",
    "Suiyuan", "Sumatra", "Suriname", "Sweden", "Switzerland", "Syria", "Szechwan", "Tambov", "Tanganyika Territory",
    "Timguska", "Tobruk", "Trans-Jordan", "Tsagaan Olom", "Tsinghai", "Tunisia", "Turkey", "Turkmenistan", "Ukraine",
    "Ulaanbaatar", "Union of South Africa", "United Kingdom", "Urals", "Uruguay", "Venezuela", "Victoria", "Volgograd",
    "Vologda", "Vyborg", "Wake Island", "West India", "West Indies", "Western Australia", "Western Germany",
    "Western Ukraine", "Western United States", "Yakut S.S.R.", "Yenisey", "Yugoslavia", "Yunnan",
];

/// The numbered zones, and then the Caspian Sea.
pub const ZONES: usize = 128;
