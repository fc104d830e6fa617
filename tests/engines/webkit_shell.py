"""The least browser round WebKitGTK, for WebKitWebDriver to start. It runs on the system's Python, which has GTK.

WebKit's own MiniBrowser browses privately under automation, so it would store nothing on disk and report no error.
It also asks where to save each file, and is wider than a phone.
"""

import json
import sys

import gi

gi.require_versions({"Gtk": "3.0", "WebKit2": "4.1"})
from gi.repository import Gtk, WebKit2  # noqa: E402

wanted = json.loads(sys.argv[1])


def allow_microphone(_view, request):
    """It is WebKit's mock, which beeps over a hum."""
    if asked := isinstance(request, WebKit2.UserMediaPermissionRequest):
        request.allow()
    return asked


def new_tab(_session):
    scripts = WebKit2.UserContentManager()
    frames, moment = WebKit2.UserContentInjectedFrames.TOP_FRAME, WebKit2.UserScriptInjectionTime.START
    scripts.add_script(WebKit2.UserScript(wanted["script"], frames, moment))
    view = WebKit2.WebView(
        web_context=context,
        user_content_manager=scripts,
        is_controlled_by_automation=True,
        # As on a phone, sound waits for a tap.
        website_policies=WebKit2.WebsitePolicies(autoplay=WebKit2.AutoplayPolicy.DENY),
        settings=WebKit2.Settings(
            enable_media_stream=True,
            enable_mock_capture_devices=True,
            user_agent=wanted["user_agent"],
            enable_write_console_messages_to_stdout=True,
            hardware_acceleration_policy=WebKit2.HardwareAccelerationPolicy.NEVER,
        ),
    )
    features = WebKit2.Settings.get_all_features()
    for feature in map(features.get, range(features.get_length())):
        if (enabled := wanted["features"].get(feature.get_identifier())) is not None:
            view.get_settings().set_feature_enabled(feature, enabled)
    window = Gtk.Window(child=view, default_width=wanted["size"][0], default_height=wanted["size"][1])
    view.connect("permission-request", allow_microphone)
    view.connect("close", lambda _: window.destroy())
    window.show_all()
    view.grab_focus()
    return view


def start(_context, session):
    application = WebKit2.ApplicationInfo()
    application.set_name("WebKit")
    session.set_application_info(application)
    session.connect("create-web-view", new_tab)
    session.connect("will-close", Gtk.main_quit)


def save(download, name):
    download.set_destination(f"{wanted['downloads']}/{name}")
    return True


Gtk.Settings.get_default().props.gtk_enable_animations = wanted["animated"]
storage = WebKit2.WebsiteDataManager(base_data_directory=wanted["profile"], base_cache_directory=wanted["profile"])
proxy = WebKit2.NetworkProxySettings(wanted["proxy"], wanted["direct"])
storage.set_network_proxy_settings(WebKit2.NetworkProxyMode.CUSTOM, proxy)
storage.get_cookie_manager().set_persistent_storage(
    f"{wanted['profile']}/cookies", WebKit2.CookiePersistentStorage.SQLITE
)
context = WebKit2.WebContext(website_data_manager=storage, process_swap_on_cross_site_navigation_enabled=True)
context.set_preferred_languages([wanted["locale"]])
context.set_automation_allowed(True)
context.connect("automation-started", start)
context.connect("download-started", lambda _, download: download.connect("decide-destination", save))
Gtk.main()
