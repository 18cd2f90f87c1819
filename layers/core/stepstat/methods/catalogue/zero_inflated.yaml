family: models
name: {en: Zero-inflated regression, zh: 零膨胀回归}
summary:
  en: A zero-inflated or hurdle model for counts with many zeros, with rate ratios for the counts and odds ratios for the zeros.
  zh: 对含大量零的计数拟合零膨胀或 hurdle 模型，给出计数部分的发生率比和零部分的比值比。
roles:
  outcome: {}
  predictors: {required_unless: []}
  zero_predictors:
    use: any
    many: true
    required: false
    reference: true
    term: true
    shared: true
    apart_from: [outcome, person_time]
    label: {en: Predictors of the zeros, zh: 零部分的自变量}
    help: {en: "The same as for the counts, unless you choose.", zh: 默认与计数部分相同。}
  person_time: {}
options:
  zeros:
    type: choice
    choices: [inflated, hurdle]
    default: inflated
    choice_labels:
      inflated: {en: Zero-inflated (some zeros are of people not at risk), zh: 零膨胀（部分零来自无发生可能者）}
      hurdle: {en: Hurdle (all zeros are modelled apart), zh: Hurdle（全部零单独建模）}
    label: {en: Model for the zeros, zh: 零的建模方式}
  distribution:
    type: choice
    choices: [negative_binomial, poisson]
    default: negative_binomial
    label: {en: Distribution of the counts, zh: 计数的分布}
takes: [per]
assumptions:
  - {en: Rows are independent., zh: 各行相互独立。}
  - {en: The log rate and the log odds of a zero are linear in each numeric predictor., zh: 发生率的对数和零的对数比值与连续自变量呈线性关系。}
guards: [events_per_parameter, independent_rows, near_copies]
example_table: admissions
example: {outcome: admissions, predictors: [arm, age]}
tested_against: statsmodels' zero-inflated and truncated count models
asked:
  names: zero inflated, zero inflated model, zero inflated negative binomial, zinb, 零膨胀, 零膨胀模型, 零膨胀负二项
  gives: [rate_ratio]
  variants:
    - {key: distribution, value: poisson, implies: ST_ZERO_INFLATED, words: "zero inflated poisson, 零膨胀泊松, 零膨胀poisson"}
    - {key: zeros, value: hurdle, implies: ST_ZERO_INFLATED, words: "hurdle model, hurdle regression, hurdle模型, 栅栏模型"}
  questions:
    - Zero-inflated regression of admissions on arm and age
