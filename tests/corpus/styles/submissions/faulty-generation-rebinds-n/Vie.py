from numpy import zeros

def Remplir(G, l, c):
    for i in range(l):
        for j in range(c):
            while True:
                a = int(input("a = "))
                if a == 0 or a == 1:
                    G[i][j] = a
                    break

def Voisins(G, l, c, i, j):
    t = 0
    for u in range(-1, 2):
        for v in range(-1, 2):
            if i+u < 0 or i+u > l-1: continue
            if j+v < 0 or j+v > c-1: continue
            if u == v == 0: continue
            t += G[i+u][j+v]
    return t

def Generation(G, l, c, N):
    N = zeros((l, c), int)   # remise a zero
    for i in range(l):
        for j in range(c):
            t = Voisins(G, l, c, i, j)
            if t == 3 or (t == 2 and G[i][j] == 1):
                N[i][j] = 1

def Afficher(G, l, c):
    for i in range(l):
        for j in range(c):
            print(".#"[G[i][j]], end="")
        print()

def dans(a, b):
    while True:
        n = int(input("[" + str(a) + ";" + str(b) + "] "))
        if a <= n <= b:
            return n

l = dans(3, 10)
c = dans(3, 10)
G = zeros((l, c), int)
N = zeros((l, c), int)
Remplir(G, l, c)
g = dans(1, 10)
while g > 0:
    Generation(G, l, c, N)
    G = N.copy()
    g = g - 1
Afficher(G, l, c)
print("Vivantes :", G.sum())
