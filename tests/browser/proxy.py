"""A school's proxy: nginx as it comes, which passes no websockets and no body over 1 MB."""

from tests.browser.driver import Server, free_port
from tests.browser.programs import needs

_SETTINGS = """
daemon off; master_process off; pid nginx.pid;
events {{}}
http {{
  access_log off;
  client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .;
  uwsgi_temp_path .; scgi_temp_path .;
  server {{
    listen 127.0.0.1:{port};
    location {path} {{ proxy_pass {target}; }}
  }}
}}
"""


def proxy_to(server, folder, path="/"):
    port = free_port()
    settings = _SETTINGS.format(port=port, path=path, target=server.url.rstrip("/"))
    (folder / "nginx.conf").write_text(settings, encoding="utf-8")
    options = "-p", str(folder), "-c", "nginx.conf", "-e", "stderr"
    return Server(*options, program=[needs("nginx", "/usr/sbin/nginx")], port=port, flags=())
