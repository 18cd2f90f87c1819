planned <- function(...) run_step(st_sample_size(...))

test_that("means match statsmodels' TTestIndPower and TTestPower, rounded up", {
  expect_facts(
    planned("two_means", difference = -5, sd = 10, ratio = 2, dropout = 0.2),
    c(n_1 = 96, n_2 = 48, enrolled_total = 180)
  )
  expect_facts(planned("paired_means", difference = 1, sd = 2, power = 0.9), c(n_total = 44))
  expect_facts(
    planned("two_means", difference = 5, sd = 10, n = 100, dropout = 0.2),
    c(n_1 = 40, power = 0.5981469)
  )
})

test_that("proportions match statsmodels, which gives 244.2 and 122.1", {
  expect_facts(
    planned("two_proportions", proportion_1 = 0.3, proportion_2 = 0.15, power = 0.9, ratio = 2),
    c(n_1 = 246, n_2 = 123)
  )
})

test_that("a correlation matches Cohen's (1988) table, and events Schoenfeld's formula by hand", {
  expect_facts(planned("correlation", correlation = 0.3), c(n_total = 85))
  expect_facts(
    planned("survival", hazard_ratio = 0.7, event_probability = 0.5),
    c(events = 247, n_total = 494)
  )
})

test_that("no effect, or both a size and a power, is refused", {
  expect_refusal(st_sample_size("correlation", correlation = 0), "no_effect")
  expect_error(planned("correlation", correlation = 0.3, n = 9, power = 0.8), "Both `n`")
})
