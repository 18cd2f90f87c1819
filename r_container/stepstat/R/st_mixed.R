#' A linear mixed model with a random intercept for each `subject`, and optionally a slope.
st_mixed <- function(data, outcome, predictors = NULL, subject, random_slope = NULL,
                     interaction = NULL, estimation = "REML", ...) {
  spec <- model_spec(
    outcome,
    subject = subject, random_slope = random_slope, interaction = interaction,
    estimation = estimation, ..., estimator = "mixed", name = say("mixed.name")
  )
  predictors <- c(predictors, random_slope, interaction)
  sample <- repeated_sample(data, spec, predictors)
  if (length(unique(sample$response$y)) == 2) {
    gee <- other_method("ST_GEE", c("random_slope", "estimation", "nested_in", "crossed_with"))
    refuse("mixed.binary_outcome", column = noun_of(outcome), .remedies = list(gee))
  }
  model <- report_model(mixed_model(sample, predictors, spec))
  df <- apply(model$fit$original, 1, model$fit$contrast_df)
  fact(key("df", c("intercept", model$frame$terms$of)), df)
  report_random_effects(model, say(
    "mixed.likelihood",
    estimation = estimation, loglik = fact("loglik", model$fit$loglik, "statistic"),
    aic = fact("aic", 2 * (model$fit$all_parameters - model$fit$loglik), "statistic")
  ))
  report_checks(model, mixed_soundness(model), check_residual_shape(model))
  add_residual_figure(model)
  invisible()
}
