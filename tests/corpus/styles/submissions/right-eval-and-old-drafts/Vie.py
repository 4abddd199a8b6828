from PyQt5.uic import loadUi
from PyQt5.QtWidgets import QApplication
from numpy import array

def Remplir(G, l, c):
    for i in range(l):
        for j in range(c):
            e = eval(input("e = "))
            while e != 0 and e != 1:
                e = eval(input("e = "))
            G[i, j] = e

def Voisins(G, l, c, i, j):
    return G[i-1, j] + G[i+1, j] + G[i, j-1] + G[i, j+1]

"""
def Generation(G, l, c, N)
    for i in range(l):
        N[i] = ???
"""

# 2eme essai
def Voisins(G, l, c, i, j):
    n = 0
    for x in range(l):
        for y in range(c):
            if 1 <= (x-i)**2 + (y-j)**2 <= 2:
                n = n + G[x, y]
    return n

def Generation(G, l, c, N):
    for i in range(l):
        for j in range(c):
            N[i, j] = G[i, j]
            n = Voisins(G, l, c, i, j)
            if n == 3:
                N[i, j] = 1
            if n <= 1 or n >= 4:
                N[i, j] = 0

def Afficher(G, l, c):
    for i in range(l):
        s = ''
        for j in range(c-1, -1, -1):
            s = ('#' if G[i, j] == 1 else '.') + s
        print(s)

l = eval(input("l = "))
while not (l >= 3 and l <= 10):
    l = eval(input("l = "))
c = eval(input("c = "))
while not (c >= 3 and c <= 10):
    c = eval(input("c = "))
G = array([[0]*c]*l)
N = array([[0]*c]*l)
Remplir(G, l, c)
g = eval(input("g = "))
while not (g >= 1 and g <= 10):
    g = eval(input("g = "))
for k in range(g):
    Generation(G, l, c, N)
    G = N + 0
Afficher(G, l, c)
print("Vivantes", ":", len(G[G == 1]))
