# The kind of concern that each of R's findings raises. One that is not here is a `caution`.
few_events: >-
  few_events few_cases few_discordant small_validation full_overfitted overfitted sparse_levels
  rare_levels sparse small_expected small_subgroups below_minimum
few_rows: few_rows few_subjects few_pairs small_groups few_clusters few_design_df too_few_for_interval
no_solution: separation non_convergence separated singular_fit undetermined
proportional_hazards: non_proportional_hazards adjusted_not_proportional covariate_hazards
assumption: >-
  non_linear non_proportional_odds not_normal non_normal_residuals unequal_variances unequal_slopes
  heteroscedasticity overdispersion not_spherical skewed skewed_columns curved
  not_linear asymmetric unequal_spread heterogeneous poor_calibration proportional_bias uneven_error
  competing_events collinearity
unchecked: >-
  proportionality_untested normality_unchecked slopes_untested odds_untested sphericity_unchecked
  interaction_untested
imbalance: imbalance poor_overlap extreme_weights many_unmatched no_overlap
disagreement: tests_disagree tests_opposed analyses_disagree conclusions_differ
# Another check raises these, or they only explain how a result is printed.
quiet: >-
  data_driven optimistic_cutoff horizon_from_data many_incomplete exact tied_limits zero_cell
  unit_too_large reference_absent auxiliary_unused beyond_follow_up no_extra_variance check_order
  ranked_by_code pooled_negatives one_group_strata imputation_simplified interaction
