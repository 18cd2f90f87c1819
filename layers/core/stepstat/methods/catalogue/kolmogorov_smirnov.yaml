family: compare
name: {en: Two-sample Kolmogorov-Smirnov test, zh: 两样本 Kolmogorov-Smirnov 检验}
summary:
  en: Compares the whole distribution of a number between two independent groups, with their cumulative curves.
  zh: 比较两个独立组数值的整体分布，并绘制累积分布曲线。
roles:
  outcome: {}
  group: {}
options:
  levels: {most: 2}
assumptions:
  - {en: Each row is a different subject., zh: 每行来自不同的受试者。}
  - {en: "The outcome is continuous, with few ties.", zh: 结局为连续变量，相同值较少。}
guards: [independent_rows]
example: {outcome: bp8, group: arm}
tested_against: SciPy ks_2samp
asked:
  names: kolmogorov smirnov, two sample kolmogorov smirnov, two sample ks, two sample k s, 两样本k s, 两样本ks, 两独立样本k s
  gives: [ranked]
  questions: [Two-sample Kolmogorov-Smirnov test of bp8 by arm, 按arm分组对bp8做两样本K-S检验]
