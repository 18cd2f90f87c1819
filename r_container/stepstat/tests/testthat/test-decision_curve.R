test_that("a Cox model's apparent net benefit is survfit()'s, and the corrected one is lower", {
  rows <- survival::gbsg
  fit <- survival::coxph(survival::Surv(rfstime, status) ~ age + nodes + size + er + meno, rows)
  benefit <- function(at) {
    treated <- 1 - drop(summary(survival::survfit(fit, rows), at)$surv) >= 0.4
    curve <- survival::survfit(survival::Surv(rfstime, status) ~ 1, rows[treated, ])
    free <- summary(curve, at)$surv
    mean(treated) * (1 - free - free * 0.4 / 0.6)
  }
  result <- run_step(st_decision_curve(
    rows, "status", "1", c("age", "nodes", "size", "er", "meno"),
    time = "rfstime", survival_at = c(1095, 1825), thresholds = c(0.05, 0.4), resamples = 20
  ))
  expect_facts(result, c(net_benefit_40_1095 = benefit(1095), net_benefit_40_1825 = benefit(1825)))
  expect_lt(result$facts[["net_benefit_40_1095[corrected]"]], benefit(1095))
  # At 5% the model treats everyone, so no correction can part it from treating everyone.
  everyone <- result$facts[["net_benefit_all_5_1825"]]
  expect_facts(result, c("net_benefit_5_1825[corrected]" = everyone), 1e-9)
})

test_that("given risks are judged as they stand, and must be probabilities", {
  rows <- data.frame(y = rep(1:0, c(4, 8)), a = c(9, 6, 3, 1, 7, 3, rep(1, 6)) / 10, b = 1:12)
  curve <- function(risks) st_decision_curve(rows, "y", "1", risks = risks, thresholds = 0.3)
  expect_facts(run_step(curve("a")), c(net_benefit_30 = 3 / 12 - 2 / 12 * 3 / 7))
  expect_refusal(curve(c("a", "b")), "not_probability")
})
