/* Replaces Mbed TLS's configuration, so that a program can turn on just the modules that it includes. */
#define MBEDTLS_CONFIG_H
#include "../mbedtls/library/platform_util.c"
