package dev.kumite.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaderValues;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpObject;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.QueryStringDecoder;
import io.netty.util.concurrent.Future;
import java.util.function.Function;
import java.util.function.Supplier;

/** Answers a connection's first request and closes it. No body is kept, and nothing of a request is repeated back. */
@SuppressWarnings("FutureReturnValueIgnored") // A client that has gone needs no answer.
final class HttpExchange extends SimpleChannelInboundHandler<HttpObject> {
    private static final String PLAIN_TEXT = "text/plain; charset=utf-8";
    private static final String PROMETHEUS_TEXT = "text/plain; version=0.0.4; charset=utf-8";

    private final Supplier<Future<Metrics>> metrics;
    private boolean asked;

    HttpExchange(Supplier<Future<Metrics>> metrics) {
        this.metrics = metrics;
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, HttpObject part) {
        if (!asked && part instanceof HttpRequest request) {
            asked = true;
            context.channel().config().setAutoRead(false);
            answer(context, request);
        }
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        context.close();
    }

    private void answer(ChannelHandlerContext context, HttpRequest request) {
        if (request.decoderResult().isFailure()) {
            send(context, text(HttpResponseStatus.BAD_REQUEST, "the request is malformed or too long\n"));
        } else if (!request.method().equals(HttpMethod.GET) && !request.method().equals(HttpMethod.HEAD)) {
            FullHttpResponse refusal = text(HttpResponseStatus.METHOD_NOT_ALLOWED, "use GET or HEAD\n");
            refusal.headers().set(HttpHeaderNames.ALLOW, "GET, HEAD");
            send(context, refusal);
        } else {
            switch (new QueryStringDecoder(request.uri()).rawPath()) {
                case "/health" -> sendWhenRead(context, HttpExchange::health);
                case "/metrics" -> sendWhenRead(context, HttpExchange::prometheus);
                default -> send(context, text(HttpResponseStatus.NOT_FOUND, "try /health or /metrics\n"));
            }
        }
    }

    private void sendWhenRead(ChannelHandlerContext context, Function<Metrics, FullHttpResponse> page) {
        Future<Metrics> reading = metrics.get();
        reading.addListener(read -> context.executor().execute(() -> send(context, page.apply(reading.getNow()))));
    }

    private static FullHttpResponse health(Metrics now) {
        return now.draining()
                ? text(HttpResponseStatus.SERVICE_UNAVAILABLE, "draining\n")
                : text(HttpResponseStatus.OK, "ok\n");
    }

    private static FullHttpResponse prometheus(Metrics now) {
        FullHttpResponse page = text(HttpResponseStatus.OK, now.text());
        page.headers().set(HttpHeaderNames.CONTENT_TYPE, PROMETHEUS_TEXT);
        return page;
    }

    private static FullHttpResponse text(HttpResponseStatus status, String body) {
        var response =
                new DefaultFullHttpResponse(HttpVersion.HTTP_1_1, status, Unpooled.wrappedBuffer(body.getBytes(UTF_8)));
        response.headers()
                .set(HttpHeaderNames.CONTENT_TYPE, PLAIN_TEXT)
                .set(HttpHeaderNames.CONNECTION, HttpHeaderValues.CLOSE)
                .setInt(HttpHeaderNames.CONTENT_LENGTH, response.content().readableBytes());
        return response;
    }

    private static void send(ChannelHandlerContext context, FullHttpResponse response) {
        context.writeAndFlush(response).addListener(ChannelFutureListener.CLOSE);
    }
}
