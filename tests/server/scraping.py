"""Reading a server's metrics as Prometheus would."""

import httpx
from prometheus_client.parser import text_string_to_metric_families


def scrape(port):
    text = httpx.get(f"http://127.0.0.1:{port}/metrics", trust_env=False, verify=False, timeout=40).text
    samples = [sample for family in text_string_to_metric_families(text) for sample in family.samples]
    return {" ".join([sample.name, *sample.labels.values()]): sample.value for sample in samples}
