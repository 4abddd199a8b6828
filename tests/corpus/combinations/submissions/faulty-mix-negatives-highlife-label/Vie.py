import numpy as np
def remplir(G,l,c):
    for i,j in np.ndindex(l,c):
        G[i,j]=int(input("cellule "))
        while G[i,j]>1:
            G[i,j]=int(input("cellule "))
def voisins(G,l,c,i,j):
    return sum(1 for a,b in np.ndindex(l,c) if G[a,b]==1 and max(abs(a-i),abs(b-j))==1)
def generation(G,l,c,N):
    for i,j in np.ndindex(l,c):
        v=voisins(G,l,c,i,j)
        if G[i,j]==1:
            N[i,j]=v in(2,3)
        else:
            N[i,j]=v>0 and v%3==0
def afficher(G,l,c):
    for i in range(l):
        print("".join("#" if x==1 else "." for x in G[i]))
def lire(m,a):
    x=int(input(m))
    while x<a or x>10:
        x=int(input(m))
    return x
l=lire("l ",3)
c=lire("c ",3)
G=np.zeros((l,c),int)
N=G.copy()
remplir(G,l,c)
g=lire("g ",1)
for k in range(g):
    generation(G,l,c,N)
    G=N.copy()
afficher(G,l,c)
print("Total :",(G==1).sum())
