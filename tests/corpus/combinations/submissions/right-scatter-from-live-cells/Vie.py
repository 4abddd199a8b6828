#!/usr/bin/env python3
# -*- coding: latin-1 -*-
import numpy as np, random, math

def autour(l, c, i, j):
    for x in (i - 1, i, i + 1):
        for y in (j - 1, j, j + 1):
            if (x, y) != (i, j) and 0 <= x < l and 0 <= y < c:
                yield x, y

def Remplir(G, l, c):
    for i in range(l):
        while True:
            ch = input("Rangée : ")
            if len(ch) != c:
                print("Longueur erronée")
            elif ch.count("0") + ch.count("1") != c:
                print("Caractère erroné")
            else:
                break
        for j in range(c):
            G[i, j] = ord(ch[j]) - ord("0")

def Voisins(G, l, c, i, j):
    return sum(G[p] for p in autour(l, c, i, j))

def Genération(G, l, c, N):
    V = np.zeros((l, c), int)
    for i in range(l):
        for j in range(c):
            if G[i, j] == 1:
                for p in autour(l, c, i, j):
                    V[p] += 1
    for p, v in np.ndenumerate(V):
        N[p] = 1 if v == 3 else (G[p] if v == 2 else 0)

def Afficher(G, l, c):
    for i in range(l):
        print(("{}" * c).format(*[".#"[G[i, j]] for j in range(c)]))

def entrée(mini):
    for essai in iter(lambda: int(input("Entier ? ")), None):
        if mini <= essai <= 10:
            return essai

l = entrée(3)
c = entrée(3)
G = np.empty((l, c), dtype=object)
N = np.empty((l, c), dtype=object)
Remplir(G, l, c)
g = entrée(1)
for étape in range(g):
    Genération(G, l, c, N)
    G = N.copy()
print("-" * 20)
Afficher(G, l, c)
print("Vivantes", end=" : ")
print(G.sum())
