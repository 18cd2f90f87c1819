family: rates
name: {en: Age-standardised rate, zh: 年龄标化率}
summary:
  en: Rates standardised by the direct method to a world, European, US or your own population, and compared between groups.
  zh: 按世界、欧洲、美国或自定的标准人口以直接法计算标化率，并作组间比较。
roles:
  cases: {}
  person_time: {like: population}
  age_group:
    use: category
    label: {en: Age group or other stratum, zh: 年龄组或其他分层}
  group: {required: false}
  standard:
    use: number
    required: false
    varies: false
    label: {en: Column of your own standard population, zh: 自定标准人口所在的列}
    help:
      en: The size or share of each row's age group in the standard, such as a national census.
      zh: 该行的年龄组在标准人口（如全国人口普查）中的人数或构成比。
options:
  levels: {}
  standard_population:
    type: choice
    choices: [who, segi, europe_2013, us_2000]
    choice_labels:
      who: {en: the WHO world standard, zh: WHO 世界标准人口}
      segi: {en: "Segi's world standard", zh: Segi 世界标准人口}
      europe_2013: {en: the 2013 European standard, zh: 2013 年欧洲标准人口}
      us_2000: {en: the 2000 US standard, zh: 2000 年美国标准人口}
    excludes: [standard]
    label: {en: Standard population, zh: 标准人口}
    help:
      en: Age groups must read like 40-44 or 85+. With no standard, the groups combined are used.
      zh: 年龄组须写成 40-44、85+ 等形式。不指定任何标准时，以各组合并人口为标准。
    told: {en: "Rates are standardised to {value}.", zh: "以{value}为标准。"}
  rate_per: {default: 100000}
counts: false
assumptions:
  - {en: "The events of each stratum are Poisson counts, as with rare events.", zh: 各层的事件数服从 Poisson 分布（事件较少见时成立）。}
  - {en: The ratio between groups is similar at every age., zh: 各年龄组的组间率比相近。}
example_table: registry
example: {cases: deaths, person_time: population, age_group: age_band, group: region, standard_population: who}
tested_against: Fay and Feuer's formula, in SciPy
asked:
  names: >-
    age standardised rate, age standardized rate, age adjusted rate, directly standardised rate,
    directly standardized rate, direct standardisation, direct standardization, 标化率, 标准化率,
    年龄标准化, 年龄标化, 直接标准化, 直接标化, 率的标准化
  gives: [rate_ratio]
  variants:
    - {key: standard_population, value: who, words: "who standard, who world standard, who标准人口"}
    - {key: standard_population, value: segi, words: "segi, 世标率"}
