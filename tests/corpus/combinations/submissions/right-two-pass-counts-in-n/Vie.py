import numpy as np
MAX=12
def remplir(G,l,c):
    for i in range(1,l+1):
        bon=False
        while not bon:
            t=list(map(int,input("L"+str(i)+" = ").split()))
            bon=len(t)==c and all(x in (0,1) for x in t)
        G[i,1:c+1]=t
def voisins(G,l,c,i,j):
    # le cadre reste a zero
    return G[i-1:i+2,j-1:j+2].sum()-G[i,j]
def generation(G,l,c,N):
    for i in range(1,l+1):
        for j in range(1,c+1):
            N[i,j]=voisins(G,l,c,i,j)
    for i in range(1,l+1):
        for j in range(1,c+1):
            if N[i,j]==3 or N[i,j]==2 and G[i,j]==1:
                N[i,j]=1
            else:
                N[i,j]=0
def afficher(G,l,c):
    for ligne in G[1:l+1]:
        for x in ligne[1:c+1]:
            print(".#"[x],end="")
        print()
v={}
for nom in "lc":
    v[nom]=0
    while not 3<=v[nom]<=10:
        v[nom]=int(input(nom+" = "))
G=np.zeros((MAX,MAX),np.int8)
N=np.zeros_like(G)
remplir(G,v["l"],v["c"])
g=99
while not 1<=g<=10:
    g=int(input("g = "))
for k in range(g):
    generation(G,v["l"],v["c"],N)
    G,N=N,G
afficher(G,v["l"],v["c"])
print("Vivantes  :  ",np.sum(G))
