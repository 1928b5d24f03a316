#pragma once

#include "core/base/files.h"
#include "core/services/application.h"

#include <QUrl>

namespace orrery {

struct WebRequest {
    QUrl url;
    /// Sent as a bearer token, to this URL's own host only.
    QByteArray key;
    qint64 mostBytes = 20'000'000;
    int timeoutMs = 20'000;
};

struct WebReply {
    int status = 0;
    QByteArray body;
};

/// Blocks its own thread, which must not be the window's. Throws if no whole reply arrives, and for a 404, a 429
/// or a server's failure.
WebReply httpGet(const WebRequest& request, const Progress& progress);

/// The user's settings for the services.
struct ServiceSettings {
    QString apiUrl = "https://api.le-systeme-solaire.net/rest";
    QString horizonsUrl = "https://ssd.jpl.nasa.gov/api/horizons.api";
    QString apiKey;
    QString smallBodyUrl = "https://ssd-api.jpl.nasa.gov/sbdb.api";

    /// ORRERY_API_KEY takes the place of the stored key.
    static ServiceSettings load();
    static void store(const char* name, const QString& value);
};

/// Asks one of JPL's services, one request at a time as its policy wants. A reply that `isSound` is used again for a
/// day, and no longer, because orbits are revised.
WebReply askJpl(const QUrl& url, const std::function<bool(const WebReply&)>& isSound, const Progress& progress);

/// A file in the user's cache folder.
QString cachePath(const QString& name);
/// A cache that cannot be written is no failure.
void writeCache(const QString& name, const QByteArray& bytes);

} // namespace orrery
