standardised: {en: standardised, zh: 标准化后的}
raw: {en: unstandardised, zh: 未标准化的}
kmeans:
  en: "Participants were clustered on the {scaled} variables by k-means (Hartigan-Wong algorithm, best of 25 random starts)."
  zh: "基于{scaled}变量，采用 K 均值法（Hartigan-Wong 算法，取 25 次随机初始值中的最优解）对研究对象聚类。"
  cites: [hartigan1979]
ward:
  en: "Participants were clustered on the {scaled} variables by Ward's hierarchical method, with Euclidean distances."
  zh: "基于{scaled}变量的欧氏距离，采用 Ward 系统聚类法对研究对象聚类。"
  cites: [ward1963]
chosen:
  en: "The number of clusters, from 2 to {most}, was the one with the largest mean silhouette width."
  zh: "在 2～{most} 类中，取平均轮廓系数最大者为类别数。"
  cites: [rousseeuw1987]
given:
  en: "The number of clusters was set by the analyst, and their separation was measured by the mean silhouette width."
  zh: "类别数由分析者指定，类间分离程度用平均轮廓系数评价。"
  cites: [rousseeuw1987]
sampled:
  en: Silhouettes were calculated in a random sample of 3000 participants.
  zh: 轮廓系数在随机抽取的 3000 例中计算。
result:
  en: "The {count} clusters held {sizes} participants. They accounted for {explained} of the variance, and the mean silhouette width was {width}."
  zh: "{count} 个类别分别有 {sizes} 例，可解释总方差的 {explained}，平均轮廓系数为 {width}。"
result_chosen:
  en: "Of the numbers tried, {count} clusters separated the participants best (mean silhouette width {width}). They held {sizes} participants, and accounted for {explained} of the variance."
  zh: "在所尝试的类别数中，分为 {count} 类时分离程度最好（平均轮廓系数 {width}），各类分别有 {sizes} 例，可解释总方差的 {explained}。"
cluster: {en: "Cluster {number}", zh: "类别 {number}"}
title: {en: Characteristics of the clusters, zh: 各类别的特征}
table_note:
  en: Values are mean (standard deviation). No P values are given, because the clusters were formed to differ on these variables.
  zh: 数据为均数±标准差。各类别正是依据这些变量划分的，故不给出 P 值。
tried_title: {en: Separation by number of clusters, zh: 不同类别数的分离程度}
count: {en: Clusters, zh: 类别数}
width: {en: Mean silhouette width, zh: 平均轮廓系数}
figure: {en: Profiles of the clusters, zh: 各类别的特征轮廓}
axis: {en: Mean z score, zh: 标准化得分的均数}
assumed:
  en: "The method looks for compact clusters of similar spread, and divides the participants whether or not distinct groups exist."
  zh: "该方法寻找紧凑且离散程度相近的类别；无论是否真的存在不同的群体，都会给出划分。"
weak_clusters:
  en: "The clusters were weakly separated (mean silhouette width {width}, not above 0.5), as when one continuous population is cut into parts. Do not call them distinct types unless they recur in other data."
  zh: "各类别的分离程度较弱（平均轮廓系数 {width}，未超过 0.5），可能只是对同一连续总体的切分。除非能在其他数据中重现，否则不宜称为不同的亚型。"
tiny_cluster:
  en: "A cluster held very few participants, who may be outliers. Check their values, or take logarithms of skewed variables."
  zh: "有的类别例数很少，可能是离群值。请核对其数据，或对偏态变量取对数。"
use_kmeans: {en: Use k-means, zh: 改用 K 均值法}
too_many_rows:
  en: "Ward's method takes at most {most} rows. Use k-means."
  zh: "Ward 法最多可分析 {most} 行。请改用 K 均值法。"
too_many:
  en: "These rows can form at most {most} clusters. Ask for fewer."
  zh: "这些数据最多可分为 {most} 类。请减少类别数。"
