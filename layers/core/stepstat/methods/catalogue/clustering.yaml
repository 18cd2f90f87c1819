family: measure
name: {en: Cluster analysis, zh: 聚类分析}
summary:
  en: Groups similar participants by k-means or Ward's method, and shows each cluster's profile and how well they separate.
  zh: 用 K 均值法或 Ward 法将相似的研究对象归类，给出各类的特征及分离程度。
roles:
  variables: {use: number, least: 2, most: 30}
options:
  clusters:
    type: integer
    at_least: 2
    at_most: 12
    label: {en: Number of clusters, zh: 类别数}
    help: {en: "Left out, the silhouette chooses among 2 to 8.", zh: 不填则按轮廓系数在 2～8 类中选择。}
  algorithm:
    type: choice
    choices: [kmeans, ward]
    default: kmeans
    choice_labels:
      kmeans: {en: k-means, zh: K 均值法}
      ward: {en: Ward's hierarchical method, zh: Ward 系统聚类法}
    label: {en: Algorithm, zh: 聚类方法}
  standardise: {type: boolean, default: true, label: {en: Standardise the variables, zh: 先将变量标准化}}
assumptions:
  - {en: Each row is a different participant., zh: 每行为不同的受试者。}
  - {en: Clusters are compact and of similar spread., zh: 各类别紧凑且离散程度相近。}
guards: [independent_rows]
example: {variables: [age, bmi, bp0]}
tested_against: SciPy k-means and Ward linkage
asked:
  names: k means, kmeans, k means clustering, k means cluster analysis, k均值, k均值聚类, k means聚类
  variants:
    - key: algorithm
      value: ward
      implies: ST_CLUSTERING
      words: hierarchical clustering, hierarchical cluster analysis, ward's method, 系统聚类, 层次聚类
  questions: ["K-means clustering of age, bmi and bp0"]
