from numpy import array

def Saisie(a, b):
    n = int(input("Ecrire un entier : "))
    while not (a <= n <= b):
        n = int(input("Ecrire un entier : "))
    return n

def Remplir(G, l, c):
    for i in range(l):
        for j in range(c):
            G[i, j] = Saisie(0, 1)

def Voisins(G, l, c, i, j):
    nb ← 0
    Pour x de i-1 à i+1 faire
        Pour y de j-1 à j+1 faire
            Si x dans [0..l-1] et y dans [0..c-1] alors
                nb ← nb + G[x, y]
            FinSi
        FinPour
    FinPour
    Retourner nb - G[i, j]

def Generation(G, l, c, N):
    for i in range(l):
        for j in range(c):
            nb = Voisins(G, l, c, i, j)
            if nb == 3 or nb == 2 and G[i, j] == 1:
                N[i, j] = 1
            else:
                N[i, j] = 0

def Afficher(G, l, c):
    for i in range(l):
        ch = ""
        for j in range(c):
            ch = ch + (".", "#")[G[i, j]]
        print(ch)

l = Saisie(3, 10)
c = Saisie(3, 10)
G = array([[int] * 10] * 10)
N = array([[int] * 10] * 10)
Remplir(G, l, c)
g = Saisie(1, 10)
for k in range(g):
    Generation(G, l, c, N)
    G[:l, :c] = N[:l, :c]
Afficher(G, l, c)
print("Vivantes :", G[:l, :c].sum())
