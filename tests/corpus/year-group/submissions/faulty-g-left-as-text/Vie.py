import numpy as np
def remplir(G,l,c):
    for i in range(l):
        for j in range(c):
            x=int(input("cellule "))
            while not 0<=x<=1:
                x=int(input("cellule "))
            G[i,j]=x
def voisins(G,l,c,i,j):
    a=max(i-1,0)
    b=max(j-1,0)
    return int(np.sum(G[:l,:c][a:i+2,b:j+2])-G[i,j])
def generation(G,l,c,N):
    for i in range(l):
        for j in range(c):
            v=voisins(G,l,c,i,j)
            N[i,j]=1 if v==3 else (G[i,j] if v==2 else 0)
def afficher(G,l,c):
    for i in range(l):
        for j in range(c):
            print("." if G[i,j]==0 else "#",end="")
        print()
l=int(input("lignes "))
while not 3<=l<=10:
    l=int(input("lignes "))
c=int(input("colonnes "))
while not 3<=c<=10:
    c=int(input("colonnes "))
G=np.zeros((l,c))
N=np.zeros((l,c))
remplir(G,l,c)
g=input("generations ")
while not 1<=g<=10:
    g=input("generations ")
for k in range(g):
    generation(G,l,c,N)
    G=N.copy()
afficher(G,l,c)
print("Vivantes :",int(G.sum()))
