test_that("net benefit counts true and false positives, or takes them from survfit()", {
  rows <- survival::gbsg
  rows$time <- ceiling(rows$rfstime / 30)
  risk <- pmin(rows$nodes, 9) / 10
  for (threshold in c(0.1, 0.3, 0.75)) {
    treated <- risk >= threshold
    odds <- threshold / (1 - threshold)
    expect_equal(
      net_benefit(rows$status, NULL, risk, threshold),
      mean(treated & rows$status) - mean(treated & !rows$status) * odds
    )
    free <- summary(survival::survfit(survival::Surv(time, status) ~ 1, rows[treated, ]), 36)$surv
    expect_equal(
      net_benefit(rows$status, rows$time, risk, threshold, 36),
      mean(treated) * (1 - free - free * odds)
    )
  }
  expect_equal(net_benefit(rows$status, rows$time, risk, 0.95, 36), 0)
})

test_that("a decision curve names its facts by the percentage", {
  y <- c(1, 1, 0, 0, 0)
  curves <- list(Model = net_benefit(y, NULL, c(0.9, 0.1, 0.5, 0.1, 0), decision_grid(0.125)))
  result <- run_step(add_decision_curve(curves, y, NULL, "death", c(0.07, 0.125)))
  expect_facts(result, c(net_benefit_12.5 = 0.2 - 0.2 / 7, net_benefit_all_7 = 0.4 - 0.6 * 7 / 93))
})
