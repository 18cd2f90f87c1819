family: compare
name: {en: Multiple comparisons of means, zh: 均数的多重比较}
summary:
  en: Post hoc tests after a one-way ANOVA, of all pairs or against a control, by Tukey, Dunnett, Games-Howell, SNK, LSD, Bonferroni, Šidák, Scheffé or Tamhane.
  zh: 单因素方差分析的事后两两比较或与对照组比较，可选 Tukey、Dunnett、Games-Howell、SNK、LSD、Bonferroni、Šidák、Scheffé 或 Tamhane 法。
roles:
  outcome: {}
  group: {}
options:
  levels: {contrast: false, least: 3, most: 12}
  procedure:
    type: choice
    choices: [tukey, dunnett, games_howell, snk, lsd, bonferroni, sidak, scheffe, tamhane]
    choice_labels:
      tukey: {en: Tukey, zh: Tukey 法}
      dunnett: {en: "Dunnett, against a control", zh: Dunnett 法（与对照组比较）}
      games_howell: {en: "Games-Howell, for unequal variances", zh: Games-Howell 法（方差不齐）}
      snk: {en: Student-Newman-Keuls, zh: SNK-q 法}
      lsd: {en: Least significant difference, zh: LSD-t 法}
      bonferroni: {en: Bonferroni, zh: Bonferroni 法}
      sidak: {en: Šidák, zh: Šidák 法}
      scheffe: {en: Scheffé, zh: Scheffé 法}
      tamhane: {en: "Tamhane's T2, for unequal variances", zh: Tamhane T2 法（方差不齐）}
    default: tukey
    label: {en: Method of comparison, zh: 比较方法}
  control:
    type: level
    of: [group]
    required: true
    needs: [procedure=dunnett]
    label: {en: Control group, zh: 对照组}
assumptions:
  - {en: Each row is a different subject., zh: 每行来自不同的受试者。}
  - {en: "The outcome is roughly normal in each group, or the groups are large.", zh: 各组结局近似正态，或样本量较大。}
  - {en: "The groups have equal variances, except for Games-Howell and Tamhane.", zh: 各组方差齐（Games-Howell 法和 Tamhane 法除外）。}
guards: [independent_rows]
example: {outcome: bp8, group: site, procedure: snk}
tested_against: SciPy dunnett, tukey_hsd and studentized_range; statsmodels OLS contrasts
asked:
  covers: [ST_ANOVA]
  jobs: post hoc test, 事后检验
  variants:
    - {key: procedure, value: dunnett, implies: ST_POST_HOC, words: "dunnett, dunnett's, dunnett t, dunnett t检验, dunnett法"}
    - {key: procedure, value: games_howell, implies: ST_POST_HOC, words: "games howell, games howell法"}
    - {key: procedure, value: snk, implies: ST_POST_HOC, words: "snk, snk q, snk法, snk q法, newman keuls, student newman keuls"}
    - {key: procedure, value: lsd, implies: ST_POST_HOC, words: "fisher's lsd, fisher lsd, lsd, lsd t, lsd法, lsd t法, lsd t检验, lsd t test, least significant difference, 最小显著差异法"}
    - {key: procedure, value: bonferroni, implies: ST_POST_HOC, words: "bonferroni t test, bonferroni t检验"}
    - {key: procedure, value: sidak, implies: ST_POST_HOC, words: "sidak, šidák, sidak法"}
    - {key: procedure, value: scheffe, implies: ST_POST_HOC, words: "scheffe, scheffé, scheffe's, scheffe法"}
    - {key: procedure, value: tamhane, implies: ST_POST_HOC, words: "tamhane, tamhane's, tamhane t2, tamhane's t2, tamhane法"}
  questions: [ANOVA of bp8 by site with Student-Newman-Keuls, 按site分组比较bp8，用SNK法两两比较]
