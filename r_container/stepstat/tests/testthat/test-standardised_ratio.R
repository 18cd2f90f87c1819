test_that("follow-up in months is not multiplied by yearly rates", {
  data <- data.frame(deaths = c(2, 4), followed = c(1200, 2400), national = c(10, 20))
  columns <- list(list(name = "followed", kind = "number", unit = "months"))
  ratio <- function(...) {
    run_step(columns = columns, st_standardised_ratio(
      data,
      cases = "deaths", reference_rate = "national", person_time = "followed", rate_per = 1000, ...
    ))
  }
  expect_equal(expect_error(ratio(), class = "stepstat_refusal")$code, "no_rate_unit")
  # 100 years at 10 per 1,000, and 200 years at 20.
  expect_facts(ratio(rate_unit = "years"), c(expected = 5, sir = 6 / 5), 1e-6)
  expect_facts(ratio(rate_unit = "months"), c(expected = 60), 1e-6)
})
