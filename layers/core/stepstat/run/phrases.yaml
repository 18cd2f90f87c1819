out_of_memory:
  en: This step needed more memory than R has. Try fewer rows or variables.
  zh: 此步骤所需内存超出了 R 的上限。请减少行数或变量后重试。
not_isolated:
  en: Written R cannot run here, because this installation cannot keep it apart from other users' data. Use a vetted method, or ask your administrator.
  zh: 此部署无法将编写的 R 代码与其他用户的数据隔离，因此不能运行。请改用经审核的方法，或联系管理员。
columns_dropped:
  en: "The bundle’s data leaves out the columns that no step’s code names: {columns}. The code gave the same results without them."
  zh: "结果包的数据不含各步骤代码均未提及的列：{columns}。去除这些列后，代码给出的结果相同。"
columns_unconfirmed:
  en: "The bundle’s data leaves out the columns that no step’s code names: {columns}. It could not be confirmed that the code gives the same results without them. stepstat reproduce checks that."
  zh: "结果包的数据不含各步骤代码均未提及的列：{columns}。未能确认去除这些列后代码给出的结果相同，可用 stepstat reproduce 核对。"
columns_kept:
  en: "The bundle’s data keeps columns that no step’s code names, because the results change without them: {columns}."
  zh: "结果包的数据保留了各步骤代码均未提及的列，因为去除后结果会改变：{columns}。"
aborted:
  en: "The run stopped at “{step}”. {why}"
  zh: "分析在“{step}”这一步中止。{why}"
dependency:
  en: It needs an earlier step, which did not complete.
  zh: 它所依赖的前一步骤未能完成。
checkpoint_question:
  en: Which variables should enter the multivariable model? You may force in others that matter clinically.
  zh: 多因素模型应纳入哪些变量？您可以强制纳入其他有临床意义的变量。
checkpoint_passed:
  en: "These had P < {threshold} in the univariable screen: {names}."
  zh: "单因素筛选中 P < {threshold} 的变量：{names}。"
checkpoint_none:
  en: "No variable had P < {threshold} in the univariable screen."
  zh: "单因素筛选中没有 P < {threshold} 的变量。"
not_fitted: {en: could not be fitted, zh: 无法拟合}
always_kept: {en: "{description}; always kept", zh: "{description}；始终保留"}
no_report:
  en: This run has no report. A report exists once a run has ended with at least one result.
  zh: 这次分析没有报告。分析结束且至少有一个步骤得出结果后才会生成报告。
no_such_figure: {en: This step has no such figure., zh: 这一步没有这张图。}
bad_result: {en: The step's result could not be read., zh: 无法读取这一步的结果。}
interrupted:
  en: The run was interrupted several times at the same step, so it was ended. Your data and earlier results are safe. Ask again, and if it recurs, report it with the stack's log.
  zh: 分析在同一步骤多次中断，现已结束。您的数据和已有结果不受影响。请重新提问；如果再次出现，请附上运行日志反馈。
replaced:
  en: A later run replaces this one.
  zh: 此次分析已被之后的一次取代。
refresh_stopped:
  en: "Bringing the analyses up to date stopped at “{title}”. Still out of date: {count}. The next try starts with the others."
  zh: "更新在“{title}”处停止，仍有 {count} 项分析未更新。再次更新时将先处理其余各项。"
study_stopped:
  en: "The manuscript's analyses were stopped, and it was not built. Update the manuscript to go on."
  zh: "稿件的分析已停止，稿件未生成。更新稿件即可继续。"
run_is_active:
  en: An analysis is still running in this session. Wait for it, or cancel it.
  zh: 此会话中仍有分析在运行。请等待其结束，或先取消。
study_is_changing:
  en: A change to the study is still being made. Try again in a moment.
  zh: 对研究的更改仍在处理中，请稍后重试。
no_model: {en: That analysis developed no prediction model., zh: 该分析没有建立预测模型。}
no_predictions: {en: That analysis has no file of risks., zh: 该分析没有风险文件。}
