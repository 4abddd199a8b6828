from numpy import array

def principal():
    l=saisie("lignes",3)
    c=saisie("colonnes",3)
    G=array([[int]*c]*l)
    remplir(G,l,c)
    generations(G,l,c,saisie("generations",1))
    affichage(G,l,c)

def saisie(mot,mini):
    print("Nombre de",mot,end=" : ")
    n=int(input())
    if n<mini or n>10:
        n=saisie(mot,mini)
    return n

def remplir_case(G,i,j):
    print("Case",i+1,j+1,end=" : ")
    G[i,j]=int(input())
    if G[i,j]>1 or G[i,j]<0:
        remplir_case(G,i,j)

def remplir(G,l,c):
    for i in range(l):
        for j in range(c):
            remplir_case(G,i,j)

def voisins_ligne(G,l,c,i,j):
    s=0
    if 0<=i<l:
        s=G[i,j]
        if j!=0:
            s+=G[i,j-1]
        if j!=c-1:
            s+=G[i,j+1]
    return s

def voisins(G,l,c,i,j):
    return voisins_ligne(G,l,c,i-1,j)+voisins_ligne(G,l,c,i,j)+voisins_ligne(G,l,c,i+1,j)-G[i,j]

def generation(G,l,c,N):
    for i in range(l):
        for j in range(c):
            N[i,j]={2:G[i,j],3:1}.get(voisins(G,l,c,i,j),0)

def generations(G,l,c,g):
    if g>0:
        N=array([[int]*c]*l)
        generation(G,l,c,N)
        for i in range(l):
            G[i]=N[i]
        generations(G,l,c,g-1)

def afficher_ligne(T,c):
    if c==0:
        return ""
    return afficher_ligne(T,c-1)+[".","#"][T[c-1]]

def afficher(G,l,c):
    for i in range(l):
        print(afficher_ligne(G[i],c))

def affichage(G,l,c):
    afficher(G,l,c)
    print("Vivantes :",(G==1).sum())

principal()
