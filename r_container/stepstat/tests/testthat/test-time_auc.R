test_that("the weighted AUC and Brier score, and their errors, are riskRegression's", {
  skip_if_not_installed("riskRegression")
  rows <- survival::gbsg
  risk <- plogis(rows$nodes / 5 - 1)
  # It builds formulas that look for Surv() on the search path.
  withr::local_package("survival")
  # In whole months, events and censoring tie with each other and with the horizon.
  for (unit in c(1, 30)) {
    rows$time <- ceiling(rows$rfstime / unit)
    at <- 1080 / unit
    score <- riskRegression::Score(
      list(risk), Surv(time, status) ~ 1, rows, times = at, null.model = FALSE
    )
    auc <- time_auc(rows$status, rows$time, risk, at)
    brier <- time_brier(rows$status, rows$time, risk, at)
    expect_equal(auc$estimate, score$AUC$score$AUC, tolerance = 1e-9)
    expect_equal(brier$estimate, score$Brier$score$Brier, tolerance = 1e-9)
    expect_equal(auc$se, score$AUC$score$se, tolerance = 2e-3)
    expect_equal(brier$se, score$Brier$score$se, tolerance = 2e-3)
  }
})

test_that("follow-up closed at the horizon gives the plain AUC", {
  rows <- survival::gbsg[survival::gbsg$status == 1 | survival::gbsg$rfstime > 365, ]
  y <- rows$status * (rows$rfstime <= 365)
  expect_equal(
    time_auc(y, pmin(rows$rfstime, 365), rows$nodes, 365)$estimate,
    as.numeric(pROC::auc(y, rows$nodes, direction = "<", quiet = TRUE))
  )
})
