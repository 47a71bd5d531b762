max_score: 10
output_validator_args: [case_sensitive]
