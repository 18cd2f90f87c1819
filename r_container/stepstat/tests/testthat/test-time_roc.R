test_that("the AUCs of gbsg, and a paired difference, are riskRegression's", {
  at <- c(365, 1095, 1825)
  rows <- survival::gbsg
  result <- run_step(st_time_roc(rows, "rfstime", "status", "1", "nodes", at))
  expect_facts(result, c(auc_365 = 0.71668235, auc_1095 = 0.69679525, auc_1825 = 0.65353636), 1e-7)
  skip_if_not_installed("riskRegression")
  withr::local_package("survival")
  score <- riskRegression::Score(
    list(-rows$pgr, -rows$er), Surv(rfstime, status) ~ 1, rows,
    times = 1095, metrics = "auc", null.model = FALSE
  )$AUC
  result <- run_step(st_time_roc(rows, "rfstime", "status", "1", c("er", "pgr"), 1095, "lower"))
  expect_facts(result, tolerance = 5e-3, c(
    "auc_1095_ci_low[pgr]" = score$score$lower[1], "p_1095[er - pgr]" = score$contrasts$p,
    "auc_diff_1095[er - pgr]" = score$contrasts$delta.AUC
  ))
})

test_that("a time outside the follow-up is refused, and a reversed marker is named", {
  roc <- function(...) st_time_roc(survival::gbsg, "rfstime", "status", "1", ...)
  expect_refusal(roc("nodes", c(365, 3650)), "beyond_follow_up")
  expect_refusal(roc("nodes", 5), "before_events")
  expect_contains(run_step(roc("pgr", 365))$codes, "auc_below_half")
})
