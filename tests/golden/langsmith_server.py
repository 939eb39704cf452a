"""A loopback LangSmith: the routes that the SDK's source calls for datasets and experiments."""

import email.policy
import json
import uuid
from datetime import UTC, datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

KEY = "lsv2_pt_0123456789abcdef0123456789abcdef_test"
TENANT = str(uuid.UUID(int=1))


def stamped(fields):
    return {"id": str(uuid.uuid4()), "created_at": datetime.now(UTC).isoformat(), **fields}


class LangSmith(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.datasets, self.examples, self.experiments = {}, {}, {}
        self.feedback, self.received, self.unknown_routes = [], b"", []
        self.refusal = None

    def add_example(self, dataset_name, **fields):
        dataset = self.datasets.setdefault(dataset_name, stamped({"name": dataset_name}))
        example = stamped({"dataset_id": dataset["id"], **fields})
        self.examples[example["id"]] = example
        return example

    def answer(self, method, route, query, body):
        match method, route:
            case "GET", ["info"]:
                return {
                    "version": "0.99.0",
                    "instance_flags": {"dataset_examples_multipart_enabled": True},
                }
            case "GET", ["datasets"]:
                return [self.datasets[name] for name in query["name"] if name in self.datasets]
            case "GET", ["datasets", id]:
                return next(dataset for dataset in self.datasets.values() if dataset["id"] == id)
            case "POST", ["datasets"]:
                return self.datasets.setdefault(body["name"], stamped({"name": body["name"]}))
            case "GET", ["examples"]:
                held = [e for e in self.examples.values() if [e["dataset_id"]] == query["dataset"]]
                page = held[::-1][int(query["offset"][0]) :][: int(query["limit"][0])]
                split = {"dataset_split": ["base"]}
                return [e | {"metadata": e.get("metadata", {}) | split} for e in page]
            case "DELETE", ["examples"]:
                return [self.examples.pop(id) for id in query["example_ids"]]
            case "POST" | "PATCH", ["v1", "platform", "datasets", dataset_id, "examples"]:
                for name, value in body.items():
                    id, _, part = name.partition(".")
                    if method == "POST":
                        self.examples.setdefault(id, stamped({"id": id, "dataset_id": dataset_id}))
                    self.examples[id].update({part: value} if part else value)
                ids = [name for name in body if "." not in name]
                return {"count": len(ids), "example_ids": ids}
            case "POST", ["sessions"]:
                experiment = stamped({"tenant_id": TENANT, **body})
                return self.experiments.setdefault(experiment["id"], experiment)
            case "GET" | "PATCH", ["sessions", id]:
                return self.experiments[id]
            case "GET", ["sessions"]:
                return []
            case "POST", ["feedback"]:
                self.feedback.append(body)
                return body
            case "POST", ["runs", "multipart"]:
                self.feedback += [v for name, v in body.items() if name.startswith("feedback.")]
                return {}
        self.unknown_routes.append((method, route))
        return None


class Handler(BaseHTTPRequestHandler):
    def respond(self):
        url, server = urlsplit(self.path), self.server
        raw = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        server.received += raw
        if self.headers["x-api-key"] != KEY and url.path != "/info":
            status, answer = 401, {"detail": "Invalid token"}
        elif server.refusal and url.path != "/info":
            status, answer = server.refusal, {"detail": "Refused"}
        else:
            route = url.path.strip("/").split("/")
            answer = server.answer(self.command, route, parse_qs(url.query), self.parsed(raw))
            status = 404 if answer is None else 200
        encoded = json.dumps(answer).encode()
        self.send_response(status)
        self.send_header("Content-Length", str(len(encoded)))
        self.end_headers()
        self.wfile.write(encoded)

    do_GET = do_POST = do_PATCH = do_DELETE = respond

    def parsed(self, raw):
        kind = self.headers.get("Content-Type", "")
        if not kind.startswith("multipart/"):
            return json.loads(raw or "null")
        head = f"Content-Type: {kind}\r\n\r\n".encode()
        parts = email.message_from_bytes(head + raw, policy=email.policy.HTTP).iter_parts()
        return {
            part.get_param("name", header="content-disposition"): json.loads(part.get_content())
            for part in parts
        }

    def log_message(self, *_):
        pass
