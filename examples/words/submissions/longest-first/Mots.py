from numpy import *


def existe(t, k, ch):
    p = 1
    while p < k and t[p] != ch:
        p = p + 1
    return p < k


def remplir(t, n):
    for k in range(1, n + 1):
        ch = ""
        while not ch.isalpha() or len(ch) > 6 or existe(t, k, ch):
            ch = input("t[" + str(k) + "] = ")
        t[k] = ch


def palindrome(ch):
    k = 0
    while k < len(ch) // 2 and ch[k] == ch[len(ch) - 1 - k]:
        k = k + 1
    return k == len(ch) // 2


def trier(t, n):
    for passage in range(n):
        for k in range(1, n):
            if len(t[k]) < len(t[k + 1]):
                t[k], t[k + 1] = t[k + 1], t[k]


t = array([str] * 20)
n = 0
while n < 2 or n > 8:
    n = int(input("n = "))
remplir(t, n)
trier(t, n)
print("Résultat :")
for k in range(1, n + 1):
    if palindrome(t[k]):
        print(t[k], "est un Palindrome")
