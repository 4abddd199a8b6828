#!/usr/bin/env python3
# -*- coding: utf-8 -*-
def programme_principal():
    dims = [0, 0]
    while not all(3 <= d <= 10 for d in dims):
        dims = [int(mot) for mot in input("l et c séparés par un espace : ").split()]
    l, c = dims
    G, N = np.zeros((2, l, c), dtype="int32")
    Remplir(G, l, c)
    for g in iter(lambda: int(input("g : ")), None):
        if 1 <= g <= 10:
            break
    for _ in range(g):
        Generation(G, l, c, N)
        G[...] = N
    print("=" * c)
    Afficher(G, l, c)
    print("Vivantes :", np.sum(G == 1))

import numpy as np

def Afficher(G: np.ndarray, l: int, c: int) -> None:
    for ligne in G.tolist():
        print("".join("#" if x else "." for x in ligne))

def Generation(G: np.ndarray, l: int, c: int, N: np.ndarray) -> None:
    for (i, j), x in np.ndenumerate(G):
        N[i, j] = Voisins(G, l, c, i, j) in (3, 3 - x)

def Voisins(G: np.ndarray, l: int, c: int, i: int, j: int) -> int:
    return int(np.pad(G, 1, "constant")[i:i + 3, j:j + 3].sum() - G[i, j])

def Remplir(G: np.ndarray, l: int, c: int) -> None:
    for i in range(l):
        while True:
            t = np.array(input("ligne %d : " % i).split(), dtype=int)
            if t.size == c and np.isin(t, [0, 1]).all():
                G[i, :] = t
                break

try:
    programme_principal()
finally:
    input("Entrée pour quitter...")
