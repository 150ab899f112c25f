from django.test import Client

NEW = "quite another password"


def logs_in(password, client=None, name="owner"):
    answer = (client or Client()).post("/login/", {"username": name, "password": password})
    return answer.status_code == 302


def api_status(token):
    return Client().get("/api/v1/zoo/", headers={"Authorization": f"Token {token}"}).status_code
