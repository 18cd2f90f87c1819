# The statistical items, in our own words. The guideline is Collins et al., BMJ 2024;385:e078378.
# An item with no `met` is always left to the author.
name: TRIPOD+AI
designs: [prediction]
items:
  - number: "7"
    asks:
      en: "How the data were prepared and checked"
      zh: "数据的整理和质量核查"
    met:
      - {where: [preparation]}
  - number: "9a"
    asks:
      en: "How the candidate predictors were chosen, with any screening"
      zh: "候选预测因子的来源及预筛选过程"
  - number: "10"
    asks:
      en: "How the size of the study was decided, and why it is enough"
      zh: "样本量的确定方法及其充分性"
    met:
      - {where: [methods, ST_PREDICTION_SAMPLE_SIZE]}
  - number: "11"
    asks:
      en: "What was done about missing data"
      zh: "缺失数据的处理方法"
    met:
      - {where: [methods.missing]}
  - number: "12a"
    asks:
      en: "Which data developed the model, and which evaluated it"
      zh: "哪些数据用于建模，哪些用于评价"
    met:
      - {where: [methods, performance]}
  - number: "12b"
    asks:
      en: "The form in which each predictor entered the model"
      zh: "各预测因子纳入模型的形式"
    met:
      - {where: [methods], when: [numbers_shaped]}
      - {where: [methods, whole_model]}
  - number: "12c"
    asks:
      en: "The kind of model, how it was built, and how it was validated internally"
      zh: "模型类型、建模步骤及内部验证方法"
    met:
      - {where: [methods, validation.internal]}
  - number: "12d"
    asks:
      en: "How differences between centres or other clusters were handled"
      zh: "中心等整群之间异质性的处理方法"
    met:
      - {where: [methods, validation.clusters]}
  - number: "12e"
    asks:
      en: "The measures and plots of the model’s performance"
      zh: "评价模型性能所用的指标和图形"
    met:
      - {where: [methods, performance]}
  - number: "12f"
    asks:
      en: "Any updating of the model, such as recalibration"
      zh: "模型更新（如再校准）的方法"
    met:
      - {where: [methods, validation.updated]}
  - number: "12g"
    asks:
      en: "How the predictions were calculated for the validation"
      zh: "验证时预测值的计算方法"
    met:
      - {where: [methods, validation.apart, whole_model]}
  - number: "13"
    asks:
      en: "Any method for an uncommon outcome, such as over-sampling"
      zh: "针对结局类别不平衡所用的方法（如过采样）"
  - number: "14"
    asks:
      en: "How fairness between groups of people was addressed"
      zh: "对不同人群间公平性的处理"
  - number: "15"
    asks:
      en: "What the model puts out, and how any thresholds were set"
      zh: "模型输出的形式及阈值的确定方法"
    met:
      - {where: [ST_NOMOGRAM]}
  - number: "16"
    asks:
      en: "How the development and validation data differ in setting, eligibility and definitions"
      zh: "建模数据与验证数据在研究场所、纳入标准和变量定义上的差别"
  - number: "20a"
    asks:
      en: "The participants’ flow, with how many had the outcome"
      zh: "研究对象的流程及发生结局的例数"
    met:
      - {where: [flow, baseline], when: [samples_counted]}
  - number: "20b"
    asks:
      en: "The participants’ characteristics, with the missing values"
      zh: "研究对象的特征及数据缺失情况"
    met:
      - {where: [baseline], when: [gaps_shown]}
  - number: "20c"
    asks:
      en: "The predictors and the outcome in the validation data, beside those in the development data"
      zh: "验证数据与建模数据中预测因子及结局分布的比较"
    met:
      - {where: [baseline.cohorts]}
  - number: "21"
    asks:
      en: "How many participants and events each analysis had"
      zh: "各项分析的例数和结局事件数"
    met:
      - {where: [ST_PREDICTION_MODEL|performance], when: [samples_counted]}
  - number: "22"
    asks:
      en: "The whole model, so that others can predict from it"
      zh: "完整的预测模型，使他人能据此作出预测"
    met:
      - {where: [whole_model]}
  - number: "23a"
    asks:
      en: "The model’s performance with intervals"
      zh: "模型性能的估计值及其置信区间"
    met:
      - {where: [performance]}
  - number: "23b"
    asks:
      en: "How performance varies between centres or other clusters"
      zh: "模型性能在各中心等整群之间的差异"
    met:
      - {where: [validation.clusters]}
  - number: "24"
    asks:
      en: "The results of any updating of the model"
      zh: "模型更新的结果（如有）"
    met:
      - {where: [validation.updated]}
