max_score: 70
output_validator_args: [case_sensitive]
