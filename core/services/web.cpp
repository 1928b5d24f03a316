#include "core/services/web.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QElapsedTimer>
#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QSaveFile>
#include <QSettings>
#include <QStandardPaths>
#include <QTimer>

#include <mutex>

namespace orrery {
namespace {

[[noreturn]] void failOutside(const std::string& message) {
    throw Error(message, Error::Cause::outside);
}

QUrl originOf(const QUrl& url) {
    return url.adjusted(QUrl::RemovePath | QUrl::RemoveQuery | QUrl::RemoveFragment | QUrl::RemoveUserInfo);
}

QNetworkRequest networkRequest(const WebRequest& request, const QUrl& url) {
    QNetworkRequest result(url);
    result.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    result.setAttribute(QNetworkRequest::Http2AllowedAttribute,
                        false); // the API looks for "Authorization" in this case
    result.setHeader(QNetworkRequest::UserAgentHeader, "Orrery/" ORRERY_VERSION " (N-body workbench)");
    if (!request.key.isEmpty())
        result.setRawHeader("Authorization", "Bearer " + request.key);
    return result;
}

void awaitReply(QNetworkReply& reply, const WebRequest& request, const Progress& progress) {
    const std::string host = request.url.host().toStdString();
    QEventLoop loop;
    QTimer tick;
    QElapsedTimer silence;
    QObject::connect(&reply, &QNetworkReply::finished, &loop, &QEventLoop::quit);
    QObject::connect(&reply, &QNetworkReply::readyRead, &loop, &QEventLoop::quit);
    QObject::connect(&reply, &QNetworkReply::readyRead, &loop, [&] { silence.restart(); });
    QObject::connect(&tick, &QTimer::timeout, &loop, &QEventLoop::quit);
    tick.start(30);
    silence.start();
    do {
        loop.exec();
        const qint64 promised = reply.header(QNetworkRequest::ContentLengthHeader).toLongLong();
        if (std::max(promised, reply.bytesAvailable()) > request.mostBytes)
            failOutside(Core::tr("The reply of %1 is larger than the limit of %2 MB.")
                            .arg(host, static_cast<double>(request.mostBytes) / 1e6));
        if (!reply.isFinished() && silence.elapsed() > request.timeoutMs)
            failOutside(Core::tr("%1 did not answer within %2 s.").arg(host, request.timeoutMs / 1000.0));
        reportProgress(progress, promised > 0 ? std::min(1.0, static_cast<double>(reply.bytesAvailable()) /
                                                                  static_cast<double>(promised))
                                              : 0);
    } while (!reply.isFinished());
}

} // namespace

WebReply httpGet(const WebRequest& request, const Progress& progress) {
    if (request.url.host().isEmpty() || (request.url.scheme() != u"https" && request.url.scheme() != u"http"))
        throw Error(Core::tr("The service's address must start with https:// or http://."));
    const std::string host = request.url.host().toStdString();
    QNetworkAccessManager network;
    QUrl url = request.url;
    for (int redirects = 0; redirects <= 5; ++redirects) {
        const std::unique_ptr<QNetworkReply> reply(network.get(networkRequest(request, url)));
        awaitReply(*reply, request, progress);
        const int status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
        if (status == 0)
            failOutside(Core::tr("%1 cannot be reached: %2").arg(host, reply->errorString().toStdString()));
        if (status == 200 && reply->error() != QNetworkReply::NoError)
            failOutside(Core::tr("The reply of %1 was cut off. Try again.").arg(host));
        if (status == 404)
            failOutside(Core::tr("%1 has nothing at this address (404). Check the service's address.").arg(host));
        if (status == 429)
            failOutside(Core::tr("%1 has had too many requests (429). Wait a little, and try again.").arg(host));
        if (status >= 500)
            failOutside(Core::tr("%1 is out of order or overloaded (%2). Try again later.").arg(host, status));
        if (status / 100 != 3 || status == 300) // which lists several choices
            return {status, reply->readAll()};
        url = url.resolved(QUrl::fromEncoded(reply->rawHeader("Location")));
        if (originOf(url) != originOf(request.url))
            failOutside(Core::tr("%1 redirects to another site, %2, which was not followed.")
                            .arg(host, originOf(url).toString().toStdString()));
    }
    failOutside(Core::tr("%1 redirects without end.").arg(host));
}

WebReply askJpl(const QUrl& url, const std::function<bool(const WebReply&)>& isSound, const Progress& progress) {
    static std::timed_mutex turn;
    std::unique_lock lock(turn, std::defer_lock);
    while (!lock.try_lock_until(std::chrono::system_clock::now() + std::chrono::milliseconds(50)))
        reportProgress(progress, 0);

    constexpr qint64 secondsKept = 24 * 3600;
    for (const QFileInfo& file : QDir(cachePath("")).entryInfoList({"jpl-*.json"}, QDir::Files))
        if (std::abs(file.lastModified().secsTo(QDateTime::currentDateTime())) > secondsKept)
            QFile::remove(file.filePath());
    const QString name = "jpl-" + QCryptographicHash::hash(url.toEncoded(), QCryptographicHash::Sha1).toHex() + ".json";
    if (QFile file(cachePath(name)); file.open(QIODevice::ReadOnly))
        if (WebReply kept{200, file.readAll()}; isSound(kept))
            return kept;
    WebReply reply = httpGet({url, {}}, progress);
    if (reply.status == 200 && isSound(reply))
        writeCache(name, reply.body);
    return reply;
}

ServiceSettings ServiceSettings::load() {
    const QSettings stored;
    const ServiceSettings standard;
    return {stored.value("services/apiUrl", standard.apiUrl).toString(),
            stored.value("services/horizonsUrl", standard.horizonsUrl).toString(),
            qEnvironmentVariableIsEmpty("ORRERY_API_KEY") ? stored.value("services/apiKey").toString()
                                                          : qEnvironmentVariable("ORRERY_API_KEY"),
            stored.value("services/smallBodyUrl", standard.smallBodyUrl).toString()};
}

void ServiceSettings::store(const char* name, const QString& value) {
    QSettings stored;
    if (value.trimmed().isEmpty())
        stored.remove(QString("services/") + name);
    else
        stored.setValue(QString("services/") + name, value.trimmed());
    stored.sync();
    QFile::setPermissions(stored.fileName(), QFile::ReadOwner | QFile::WriteOwner); // it may hold the key
}

QString cachePath(const QString& name) {
    return QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + u'/' + name;
}

void writeCache(const QString& name, const QByteArray& bytes) {
    QDir().mkpath(cachePath(""));
    QSaveFile file(cachePath(name));
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size())
        file.commit();
}

} // namespace orrery
