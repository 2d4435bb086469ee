"""The jobs of `bench_jobs`. Each `do` takes an analyst and a folder, and yields figures."""
